// @ts-check
// The reads that the elements of a page share, so that two which show the same thing ask for it once.
import { readResults } from "../daily/results.js";
import { Problem } from "../fairdeal/errors.js";
import { isUnauthorized } from "../fairdeal/player.js";
import { reader } from "./reader.js";

const SHARED_FOR_MS = 5000;

/** @type {Map<string, Promise<any>>} The requests under way, by address. */
const asking = new Map();
/** @type {Set<string>} The series that only their members may read. */
const byInvitation = new Set();
/** @type {Map<string, {at: number, reply: ReturnType<typeof readResults>}>} */
const keptResults = new Map();

/**
 * Read what is the same for everyone. A stranger's request needs no preflight, and a cache can answer it.
 * @type {import("../fairdeal/index.js").Fairdeal["get"]}
 */
export const look = async (/** @type {any[]} */ ...[path, params, options]) => {
  if (byInvitation.has(params.series_id)) return reader.get(path, params, options);
  try {
    return await askOnce(path, params);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "not_a_member" && (await reader.currentToken()))) throw error;
    byInvitation.add(params.series_id);
    return reader.get(path, params, options);
  }
};

/** @type {(series_id: string) => Promise<import("../fairdeal/index.js").Schemas["Series"]>} */
export async function lookUpSeries(series_id) {
  try {
    return await askOnce("/v1/series/{series_id}", { series_id: series_id || "none" });
  } catch (error) {
    if (error instanceof Problem && error.status === 404) Object.assign(error, { isMissingSeries: true });
    throw error;
  }
}

/**
 * The reader's own results: the one read that needs their token. The reply is kept for a few seconds.
 * @type {import("../daily/results.js").Host["results"]}
 */
export async function ownResults(seriesId, period) {
  const token = await reader.currentToken();
  if (!token) return null;
  const key = `${token} ${seriesId} ${period}`;
  const kept = keptResults.get(key);
  const asked = kept && performance.now() - kept.at < SHARED_FOR_MS ? kept : { at: performance.now(), reply: readResults(reader, seriesId, period) };
  keptResults.set(key, asked);
  try {
    const results = await asked.reply;
    reader.notePlayer(token, results.player.id);
    return results;
  } catch (error) {
    keptResults.delete(key);
    if (isUnauthorized(error)) return null;
    throw error;
  }
}

export function forgetResults() {
  keptResults.clear();
}

// This listener is added before any element's, so an element that reads again on "played" gets new results.
reader.events.addEventListener("played", forgetResults);

/**
 * Share one request among all who want the same address. A browser would hold a second until the first was answered.
 * @type {(path: any, params: any) => Promise<any>}
 */
function askOnce(path, params) {
  const url = reader.url(path, params);
  const request = asking.get(url) ?? reader.get(path, params, { token: null }).finally(() => asking.delete(url));
  asking.set(url, request);
  return request;
}
