// The addresses of the views that hold no game in play. Each row is as `startRouter` takes it.
import { auditView } from "./views/audit.js";
import { dailyView } from "./views/daily.js";
import { profileView } from "./views/profile.js";
import { replayView } from "./views/replay.js";

export const boardRoutes = [
  [/^\/replay\/(?<id>[\w-]+)$/, null, replayView],
  [/^\/daily(\/(?<variant>\w+)(\/(?<date>[\d-]+))?)?$/, "daily", dailyView],
  [/^\/audit$/, "audit", auditView],
  [/^\/me$/, "me", profileView],
];
