// @ts-check
// This site as the host of what the folder daily/ has for it and for the elements.
import { api, session } from "../app/account.js";
import { readResults } from "../daily/results.js";
import { english } from "../lang/english.js";
import { go } from "../router.js";
import { complain } from "../ui/notices.js";
import { openDialog } from "../ui/widgets.js";
import { deal, gameHash } from "./deals.js";

/** @type {(signal: AbortSignal) => import("../daily/results.js").Host} */
export const dailyHost = (signal) => ({
  api,
  look: api.get,
  results: async (seriesId, period) => (session.player ? readResults(api, seriesId, period) : null),
  words: english,
  signal,
  openDialog,
  practise: (body) => deal(body).then((game) => go(gameHash(game)), complain),
});
