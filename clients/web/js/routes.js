// @ts-check
// Every address of the page. Each row is as `startRouter` takes it.
import { Problem } from "./app/server.js";
import { pairView } from "./views/account.js";
import { resumeView, sharedDealView } from "./views/deals.js";
import { playView } from "./views/play.js";

/**
 * A view that is fetched when it is first shown, so that a game waits for no code but its own.
 * @param {string} file
 * @param {string} name
 */
const later = (file, name) => async (/** @type {object} */ route) => {
  const views = await import(`./views/${file}.js`).catch((error) => {
    if (!(error instanceof TypeError)) throw error;
    throw new Problem(0, { detail: "This page could not be fetched. Check your connection." });
  });
  return views[name](route);
};

// The groups end up in the API's paths, so none may hold a dot or a slash.
const exactRoutes = [
  [/^\/?$/, "play", resumeView],
  [/^\/game\/(?<id>[\w-]+)$/, "play", playView],
  [/^\/deal\/(?<variant>\w+)$/, "play", sharedDealView],
  [/^\/replay\/(?<id>[\w-]+)$/, null, later("replay", "replayView")],
  [/^\/daily(\/(?<variant>\w+)(\/(?<date>[\d-]+))?)?$/, "daily", later("series/challenge", "dailyView")],
  [/^\/series$/, "daily", later("series/directory", "directoryView")],
  [/^\/series\/(?<id>[\w-]+)(\/(?<date>[\d-]+))?$/, "daily", later("series/challenge", "challengeView")],
  [/^\/series\/(?<id>[\w-]+)\/standings$/, "daily", later("series/standings", "standingsView")],
  [/^\/series\/(?<id>[\w-]+)\/player\/(?<player>[\w-]+)$/, "daily", later("series/player", "playerView")],
  [/^\/series\/(?<id>[\w-]+)\/archive$/, "daily", later("series/archive", "archiveView")],
  [/^\/series\/(?<id>[\w-]+)\/about$/, "daily", later("series/about", "aboutView")],
  [/^\/series\/(?<id>[\w-]+)\/join\W*$/, "daily", later("series/door", "invitationView")],
  [/^\/matches$/, "matches", later("lobby", "lobbyView")],
  [/^\/match\/(?<id>[\w-]+)$/, "matches", later("match", "matchView")],
  [/^\/ratings(\/(?<variant>\w+))?$/, "matches", later("ratings", "ratingsView")],
  [/^\/audit$/, "audit", later("audit", "auditView")],
  [/^\/me$/, "me", later("profile", "profileView")],
  [/^\/pair\/(?<code>[\w-]+)$/, "me", pairView],
];

// A link that ends a sentence often takes the sentence's mark with it.
export const routes = exactRoutes.map(([pattern, ...rest]) => [
  new RegExp(/** @type {RegExp} */ (pattern).source.replace(/\$$/, "[.,;:!)]*$")),
  ...rest,
]);
