import { refreshPlayer, session } from "./app/account.js";
import { connection, stranger } from "./app/server.js";
import { showInstead, startRouter } from "./router.js";
import { routes } from "./routes.js";
import { colourSuits } from "./table/suits.js";
import { keepFresh } from "./ui/refresh.js";
import { signInScreen, switchedScreen } from "./views/account.js";
import { watchMatches } from "./views/match-calls.js";
import { watchSeries } from "./views/series/notices.js";

connection.addEventListener("change", () => {
  document.getElementById("connection").hidden = !connection.lost;
});

session.addEventListener("change", () => {
  const name = session.player?.name ?? "You";
  document.getElementById("player-name").textContent = name;
  document.getElementById("nav-me").ariaLabel = `Your profile: ${name}`;
});
session.addEventListener("signedout", () => showInstead(signInScreen));
session.addEventListener("switched", () => showInstead(switchedScreen));
keepFresh(refreshPlayer, new AbortController().signal, 5 * 60_000);
watchMatches();
watchSeries();
colourSuits(stranger.store, document.body);
startRouter(routes);
