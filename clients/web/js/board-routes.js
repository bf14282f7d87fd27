// @ts-check
// The addresses of the views that hold no game in play. Each row is as `startRouter` takes it.
import { auditView } from "./views/audit.js";
import { profileView } from "./views/profile.js";
import { replayView } from "./views/replay.js";
import { aboutView } from "./views/series/about.js";
import { archiveView } from "./views/series/archive.js";
import { challengeView, dailyView } from "./views/series/challenge.js";
import { directoryView } from "./views/series/directory.js";
import { invitationView } from "./views/series/door.js";
import { standingsView } from "./views/series/standings.js";

export const boardRoutes = [
  [/^\/replay\/(?<id>[\w-]+)$/, null, replayView],
  [/^\/daily(\/(?<variant>\w+)(\/(?<date>[\d-]+))?)?$/, "daily", dailyView],
  [/^\/series$/, "daily", directoryView],
  [/^\/series\/(?<id>[\w-]+)(\/(?<date>[\d-]+))?$/, "daily", challengeView],
  [/^\/series\/(?<id>[\w-]+)\/standings$/, "daily", standingsView],
  [/^\/series\/(?<id>[\w-]+)\/archive$/, "daily", archiveView],
  [/^\/series\/(?<id>[\w-]+)\/about$/, "daily", aboutView],
  [/^\/series\/(?<id>[\w-]+)\/join\W*$/, "daily", invitationView],
  [/^\/audit$/, "audit", auditView],
  [/^\/me$/, "me", profileView],
];
