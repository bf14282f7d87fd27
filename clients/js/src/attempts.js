// @ts-check
// Starting an attempt, and keeping what its player needs to check it later. index.d.ts says what each method does.
import { Problem } from "./errors.js";

/** @import * as Public from "./index.js" */
/** @typedef {Public.KeptAttempt} Kept */

const MOST_KEPT = 120;

/**
 * @param {Public.Fairdeal} api
 * @param {KeptAttempts} attempts
 * @param {Parameters<Public.Fairdeal["startAttempt"]>[0]} which
 * @param {Public.RequestOptions} [options]
 */
export async function startAttempt(api, attempts, { series_id, date = "today", tz }, options) {
  const challenge = await api.get("/v1/series/{series_id}/challenges/{date}", { series_id, date, tz }, options);
  // Kept before it is sent, so that a reply lost to a reload loses nothing.
  const nonce = challenge.my_game_id ? null : attempts.prepare(challenge).nonce;
  let isNew = false;
  /** @param {number} status */
  const onStatus = (status) => {
    isNew ||= status === 201;
  };
  try {
    const params = /** @type {any} */ ({ series_id, date: challenge.date, ...(nonce && { body: { nonce } }) });
    const game = await api.post("/v1/series/{series_id}/challenges/{date}/games", params, { ...options, onStatus });
    attempts.answer(game, isNew);
    return game;
  } catch (error) {
    if (error instanceof Problem && error.status < 500) attempts.abandon(challenge);
    throw error;
  }
}

/** @implements {Public.KeptAttempts} */
export class KeptAttempts {
  #api;
  #store;

  /**
   * @param {Public.Fairdeal} api
   * @param {import("./store.js").Store} store
   */
  constructor(api, store) {
    this.#api = api;
    this.#store = store;
  }

  /** @returns {Kept[]} */
  all() {
    try {
      return JSON.parse(this.#store.read("attempts") ?? "[]").filter(isKept);
    } catch {
      return [];
    }
  }

  /** @type {Public.KeptAttempts["of"]} */
  of(game) {
    return find(this.all(), game) ?? null;
  }

  /** @type {Public.KeptAttempts["keepReceipt"]} */
  async keepReceipt(game, follows) {
    const kept = game.challenge_id && game.receipt ? this.of(game) : null;
    if (!kept || (kept.receipt && kept.version >= game.version)) return;
    // A receipt that the game's log does not pass through is the evidence of a rollback.
    if (kept.receipt && kept.receipt !== follows?.receipt) {
      if (!(await this.#logPassesThrough(game.id, kept))) return;
      if (this.of(game)?.receipt !== kept.receipt) return this.keepReceipt(game, follows);
    }
    const all = this.all();
    Object.assign(find(all, game) ?? {}, { game_id: game.id, receipt: game.receipt, version: game.version });
    this.#save(all);
  }

  /**
   * In doubt, the log does not.
   * @param {string} game_id
   * @param {Kept} kept
   */
  async #logPassesThrough(game_id, { receipt, version }) {
    try {
      const past = await this.#api.get("/v1/games/{game_id}", { game_id, at: version });
      return past.head === claimsOf(String(receipt)).head;
    } catch {
      return false;
    }
  }

  /**
   * Tie the waiting nonce to a game that this request made, whatever nonce the server says that it used. A game that
   * existed already, with another nonce, was begun on another device.
   * @param {Public.Schemas["Game"]} game
   * @param {boolean} isNew
   */
  answer(game, isNew) {
    const all = this.all();
    const kept = isNew ? all.find(isUnansweredAt(game.challenge_id)) : find(all, game);
    if (kept) kept.game_id = game.id;
    this.#save(all.filter((each) => !isUnansweredAt(game.challenge_id)(each)));
    this.keepReceipt(game);
  }

  /**
   * A second try keeps the first one's commitment, since the server may have seen its nonce.
   * @param {Public.Schemas["Challenge"]} challenge
   * @returns {Kept}
   */
  prepare({ id, series_id, date, commitment, own_shuffle }) {
    const all = this.all();
    const earlier = all.find(isUnansweredAt(id));
    if (earlier) return earlier;
    const nonce = own_shuffle ? randomHex(16) : null;
    const kept = { series_id, date, challenge_id: id, commitment, nonce, game_id: null, receipt: null, version: 0 };
    this.#save([...all, kept].slice(-MOST_KEPT));
    return kept;
  }

  /** @param {{ id: string }} challenge */
  abandon({ id }) {
    this.#save(this.all().filter((kept) => !isUnansweredAt(id)(kept)));
  }

  /** @param {Kept[]} all */
  #save(all) {
    this.#store.remember("attempts", all.length > 0 ? JSON.stringify(all) : null);
  }
}

/** @param {Kept | null} kept */
const isKept = (kept) => typeof kept?.commitment === "string";

/** @param {string | null} challengeId */
const isUnansweredAt = (challengeId) => (/** @type {Kept} */ kept) =>
  kept.game_id === null && kept.challenge_id === challengeId;

/**
 * @param {Kept[]} all
 * @param {Parameters<Public.KeptAttempts["of"]>[0]} game
 */
const find = (all, { id, challenge_id, nonce = null }) =>
  all.find((kept) => kept.game_id === id) ??
  all.find((kept) => isUnansweredAt(challenge_id)(kept) && kept.nonce === nonce);

/** What a JWS says, unchecked. */
export const claimsOf = (/** @type {string} */ jws) =>
  JSON.parse(atob(jws.split(".")[1].replaceAll("-", "+").replaceAll("_", "/")));

/** @param {number} bytes */
function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
