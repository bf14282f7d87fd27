// @ts-check
// Waiting for an opponent. index.d.ts says what each of these does.
import { Problem } from "./errors.js";
import { pause } from "./transport.js";

/** @import { Fairdeal, RequestOptions, Schemas } from "./index.js" */

// The server gives up a seat that has not been asked for in six seconds.
const ASK_AGAIN_MS = 2000;

/**
 * @param {Fairdeal} api
 * @param {string} variant
 * @param {RequestOptions} options
 */
export const quickMatch = (api, variant, options) => leavingIfAborted(api, options, () => pair(api, variant, options));

/**
 * @param {Fairdeal} api
 * @param {string} variant
 * @param {Parameters<Fairdeal["quickGame"]>[1]} options
 */
export function quickGame(api, variant, { onPaired, onCalledOff, ...options } = {}) {
  return leavingIfAborted(api, options, async () => {
    for (;;) {
      const match = await pair(api, variant, options);
      onPaired?.(match);
      const game = await api.post("/v1/matches/{match_id}/games", { match_id: match.id }, options).catch(ifOvertaken);
      if (game && (await opponentComes(api, match.id, options))) return game;
      onCalledOff?.(match);
    }
  });
}

/**
 * @param {Fairdeal} api
 * @param {string} variant
 * @param {RequestOptions} options
 */
async function pair(api, variant, options) {
  const body = /** @type {Schemas["QuickMatchRequest"]} */ ({ variant });
  for (;;) {
    const match = await api.post("/v1/matches/quick", { body }, options);
    if (match.status === "playing") return match;
    await awaitNews(api, match.id, ({ status }) => status === "playing", options);
  }
}

/**
 * Calls the match off if they do not come in time.
 * @param {Fairdeal} api
 * @param {string} match_id
 * @param {RequestOptions} options
 */
async function opponentComes(api, match_id, options) {
  let match = await api.get("/v1/matches/{match_id}", { match_id }, options);
  while (match.may_call_off_at) {
    const isLate = Date.parse(match.may_call_off_at) <= api.now();
    match =
      (isLate && (await api.post("/v1/matches/{match_id}/call-off", { match_id }, options).catch(ifOvertaken))) ||
      (await awaitNews(api, match_id, (next) => !next.may_call_off_at, options)) ||
      (await api.get("/v1/matches/{match_id}", { match_id }, options));
  }
  return match.unrated_reason !== "void";
}

/**
 * Until it is time to ask again, or sooner if there is news: the clock runs for both players at once.
 * @param {Fairdeal} api
 * @param {string} match_id
 * @param {(match: Schemas["Match"]) => boolean} isNews
 * @param {RequestOptions} options
 */
async function awaitNews(api, match_id, isNews, { signal }) {
  const wait = new AbortController();
  const timeUp = pause(ASK_AGAIN_MS, signal).then(() => wait.abort());
  try {
    for await (const match of api.watch("/v1/matches/{match_id}/events", { match_id }, { signal: wait.signal })) {
      if (isNews(match)) return match;
    }
  } catch {
    // Asking again will do as well.
  }
  await timeUp;
  return null;
}

/**
 * The server is asked which seat to give up, since a request that was cut short may have moved it.
 * @template T
 * @param {Fairdeal} api
 * @param {RequestOptions} options
 * @param {() => Promise<T>} wait
 */
async function leavingIfAborted(api, { signal, ...options }, wait) {
  signal?.throwIfAborted();
  try {
    return await wait();
  } catch (error) {
    if (!signal?.aborted) throw error;
    const { id: player_id } = await api.get("/v1/me", {}, options);
    for (const match of await api.all("/v1/players/{player_id}/matches", { player_id, over: false }, options)) {
      const hasNotBegun = match.quick && (match.status === "waiting" || match.may_call_off_at);
      if (hasNotBegun) await api.post("/v1/matches/{match_id}/leave", { match_id: match.id }, options);
    }
    throw error;
  }
}

/**
 * The other player acted first, and the match will say how.
 * @param {unknown} error
 */
function ifOvertaken(error) {
  if (error instanceof Problem && [403, 409].includes(error.status)) return null;
  throw error;
}
