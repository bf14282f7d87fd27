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
  try {
    const params = { series_id, date: challenge.date, ...(nonce && { body: { nonce } }) };
    const game = await api.post("/v1/series/{series_id}/challenges/{date}/games", /** @type {any} */ (params), options);
    attempts.keepReceipt(game);
    return game;
  } catch (error) {
    if (error instanceof Problem && error.status < 500) attempts.abandon(challenge);
    throw error;
  }
}

/** @implements {Public.KeptAttempts} */
export class KeptAttempts {
  #key;
  #storage;
  /** @type {Kept[] | null} What the storage would not take. */
  #unsaved = null;

  /**
   * @param {string} base
   * @param {Public.ClientOptions["storage"]} storage
   */
  constructor(base, storage) {
    this.#key = `fairdeal:${base}:attempts`;
    // Even naming localStorage throws where it is blocked.
    this.#storage = () => storage ?? window.localStorage;
  }

  /** @returns {Kept[]} */
  all() {
    try {
      return this.#unsaved ?? JSON.parse(this.#storage().getItem(this.#key) ?? "[]").filter(isKept);
    } catch {
      return [];
    }
  }

  /** @type {Public.KeptAttempts["of"]} */
  of(game) {
    return find(this.all(), game) ?? null;
  }

  /** @param {Public.Schemas["Game"]} game */
  keepReceipt(game) {
    if (!game.challenge_id || !game.receipt) return;
    const all = this.all();
    const kept = find(all, game);
    if (!kept || kept.version > game.version) return;
    Object.assign(kept, { game_id: game.id, receipt: game.receipt, version: game.version });
    this.#save(all);
  }

  /**
   * A second try keeps the first one's commitment, since the server may have seen its nonce.
   * @param {Public.Schemas["SeriesChallenge"] & { own_shuffle?: boolean }} challenge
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
    try {
      this.#storage().setItem(this.#key, JSON.stringify(all));
      this.#unsaved = null;
    } catch {
      this.#unsaved = all;
    }
  }
}

/** @param {Kept | null} kept */
const isKept = (kept) => typeof kept?.commitment === "string";

/** @param {string | null} challengeId */
const isUnansweredAt = (challengeId) => (/** @type {Kept} */ kept) =>
  kept.game_id === null && kept.challenge_id === challengeId;

/**
 * @param {Kept[]} all
 * @param {Pick<Public.Schemas["Game"], "id" | "challenge_id">} game
 */
const find = (all, game) => all.find((kept) => kept.game_id === game.id) ?? all.find(isUnansweredAt(game.challenge_id));

/** @param {number} bytes */
function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
