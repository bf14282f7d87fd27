import { session } from "./app/account.js";
import { connection } from "./app/server.js";
import { boardRoutes } from "./board-routes.js";
import { showInstead, startRouter } from "./router.js";
import { pairView, signInScreen } from "./views/account.js";
import { resumeView, sharedDealView } from "./views/deals.js";
import { lobbyView } from "./views/lobby.js";
import { matchView } from "./views/match.js";
import { watchMatches } from "./views/match-calls.js";
import { playView } from "./views/play.js";

connection.addEventListener("change", () => {
  document.getElementById("connection").hidden = !connection.lost;
});

session.addEventListener("change", () => {
  const name = session.player?.name ?? "You";
  document.getElementById("player-name").textContent = name;
  document.getElementById("nav-me").ariaLabel = `Your profile: ${name}`;
});
session.addEventListener("signedout", () => showInstead(signInScreen));
watchMatches();

// The groups end up in the API's paths, so none may hold a dot or a slash.
startRouter([
  [/^\/?$/, "play", resumeView],
  [/^\/game\/(?<id>[\w-]+)$/, "play", playView],
  [/^\/deal\/(?<variant>\w+)$/, "play", sharedDealView],
  [/^\/matches$/, "matches", lobbyView],
  [/^\/match\/(?<id>[\w-]+)$/, "matches", matchView],
  [/^\/pair\/(?<code>[\w-]+)$/, "me", pairView],
  ...boardRoutes,
]);
