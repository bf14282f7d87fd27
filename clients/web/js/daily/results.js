// @ts-check
// What the parts of this folder are handed by the page that shows them, and a player's own results in a series.
import { Problem } from "../fairdeal/errors.js";

/** @import { Fairdeal, Schemas } from "../fairdeal/index.js" */
/** @typedef {Schemas["SeriesResults"]} Results */
/**
 * @typedef {object} Host
 * @property {Fairdeal} api As the player.
 * @property {Fairdeal["get"]} look Reads what is the same for everyone.
 * @property {(seriesId: string, period: string) => Promise<Results | null>} results Null where there is no player.
 * @property {import("../lang/words.js").Words} words
 * @property {AbortSignal} signal
 * @property {(title: string, ...content: unknown[]) => HTMLDialogElement} openDialog
 * @property {(game: Schemas["NewGame"]) => unknown} practise Deals a casual game, and shows it.
 */

/**
 * The answer, or null if the server has no such thing.
 * @template Answer
 * @param {Promise<Answer>} request
 */
export function ifFound(request) {
  return request.catch((error) => {
    if (error instanceof Problem && error.status === 404) return null;
    throw error;
  });
}

/** @type {(api: Fairdeal, series_id: string, period: string) => Promise<Results>} */
export const readResults = (api, series_id, period) =>
  api.get("/v1/series/{series_id}/results/{player_id}", { series_id, player_id: "me", period });

/** @type {(results: Results | null, date: string | null | undefined) => Results["items"][number] | undefined} */
export const attemptOn = (results, date) => results?.latest.concat(results.items).find((attempt) => attempt.date === date);

/** @type {(words: Host["words"], attempt?: {rank?: number | null, finishers?: number}) => string | null} */
export const placeText = (words, { rank, finishers = 0 } = {}) =>
  rank ? words.say("place", { rank, count: Math.max(rank, finishers) }) : null;
