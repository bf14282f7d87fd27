// @ts-check
// The player whom all elements of a page share: the site's own user if it vouches for one, or else this browser's.
import { claimsOf } from "../fairdeal/attempts.js";
import { Fairdeal as Client } from "../fairdeal/client.js";
import { Problem } from "../fairdeal/errors.js";
import { deviceLabel, isUnauthorized } from "../fairdeal/player.js";
import { pause } from "../fairdeal/transport.js";
import { dayIn } from "../ui/dates.js";

/** @typedef {import("../fairdeal/index.js").Fairdeal} Fairdeal */

// The library's index would bring all of it along, to readers who never press Play.
const Fairdeal = /** @type {typeof import("../fairdeal/index.js").Fairdeal} */ (Client);

// Only this file's own address says where the API is, so nothing in a page can send a token elsewhere.
export const API = import.meta.url.replace(/\/(assets\/\w+\/)?js\/embed\/[^/]+$/, "");
const MOST_TOKENS_TRIED = 5;
const SIGN_IN_AGAIN_MS = 5000;

/**
 * Its `events` are "credential", when the player may have changed; "sign-in", when the site must be asked for a
 * credential; "played", when the boards may have changed; and "suits", when their colours have.
 */
class Reader extends Fairdeal {
  events = new EventTarget();
  /** @type {Record<string, string | null>} By the name of the attribute. */
  #given = {};
  /** @type {Set<string>} */
  #refused = new Set();
  /** @type {Map<string, string>} */
  #playerIds = new Map();
  /** @type {Promise<string | null> | null} */
  #signingIn = null;
  /** Whether the site's credential has been refused, and not yet renewed. */
  isWaiting = false;

  get isNamedBySite() {
    return Boolean(this.#given["player-name"]);
  }

  get isVouchedFor() {
    return Boolean(this.#given.token || this.#given["id-token"]);
  }

  /** @param {"credential" | "sign-in" | "played" | "suits"} type */
  tell(type) {
    this.events.dispatchEvent(new Event(type));
  }

  today() {
    return dayIn(null, this.now());
  }

  /** @param {string} token */
  switchTo(token) {
    this.keptPlayer.switchTo(token);
    this.tell("credential");
  }

  /** @param {string} token That of a player who has been erased. */
  forget(token) {
    if (store.recall(this.#storedAs()) === token) store.remember(this.#storedAs(), null);
    this.keptPlayer.forget(token);
    this.#playerIds.delete(token);
    store.remember("attempts", null);
    this.tell("credential");
  }

  /**
   * @param {string} attribute
   * @param {string | null} value
   */
  give(attribute, value) {
    if ((this.#given[attribute] ?? null) === (value || null)) return;
    this.#given[attribute] = value || null;
    if (attribute === "player-name") return;
    this.isWaiting = false;
    this.tell("credential");
  }

  /**
   * Make sure that there is a player. Nothing else signs anybody up.
   * @param {import("../lang/words.js").Words} words A newcomer's name is made up in their language.
   */
  async enter(words) {
    const wasWaiting = this.isWaiting;
    if (await this.playerId()) return;
    const animals = words.say("madeUpNames").split(" ");
    const name = `${animals[Math.floor(Math.random() * animals.length)]} ${1000 + Math.floor(Math.random() * 9000)}`;
    if (!this.#given.token && (await this.#newToken(name))) return;
    if (wasWaiting || !this.isWaiting) this.tell("sign-in"); // Or else a refusal has just asked.
    throw new Problem(401, { code: "unauthorized" });
  }

  /**
   * Remember whose a token is, when another reply has told.
   * @param {string} token
   * @param {string} playerId
   */
  notePlayer(token, playerId) {
    if (!this.#refused.has(token)) this.#playerIds.set(token, playerId);
  }

  async playerId() {
    for (let tries = 0; tries < MOST_TOKENS_TRIED; tries++) {
      const token = await this.currentToken();
      if (!token) break;
      const id = this.#playerIds.get(token) ?? (await this.#unlessRefused(token, this.get("/v1/me", {}, { token })))?.id;
      if (!id) continue;
      this.#playerIds.set(token, id);
      return id;
    }
    return null;
  }

  /**
   * A request about a game waits out a lost line and an expired token, so that no move is lost. Any other goes on as a
   * stranger's.
   * @type {Fairdeal["request"]}
   */
  async request(method, path, params, options) {
    if (options?.token !== undefined) return super.request(method, path, params, options);
    const isOfGame = path.startsWith("/v1/games/");
    for (let tries = 1; ; tries++) {
      const token = await (isOfGame ? this.#awaitToken() : this.currentToken());
      try {
        return await super.request(method, path, params, { ...(isOfGame && { patienceMs: Infinity }), ...options, token });
      } catch (error) {
        if (!token || !isUnauthorized(error) || tries === MOST_TOKENS_TRIED) throw error;
        this.#refuse(token);
      }
    }
  }

  /** The token of a player who exists already, or null. */
  async currentToken() {
    const { token: given, "id-token": idToken } = this.#given;
    const token = given ?? store.recall(this.#storedAs());
    if (!token || !this.#refused.has(token)) return token;
    return !given && idToken ? this.#newToken() : null;
  }

  async #awaitToken() {
    for (;;) {
      const token = await this.currentToken().catch((error) => {
        if (error instanceof Problem && error.status < 500) throw error;
        return pause(SIGN_IN_AGAIN_MS);
      });
      if (token === undefined) continue;
      if (token || !this.isVouchedFor) return token;
      if (this.isWaiting) await new Promise((renewed) => this.events.addEventListener("credential", renewed, { once: true }));
      else if (this.#given.token || !store.recall(this.#storedAs())) return null;
    }
  }

  /**
   * Null if the server wants a credential that the site has not given.
   * @param {string} [madeUpName]
   */
  #newToken(madeUpName) {
    const sitesName = this.#given["player-name"];
    // A name that the server will not take, such as one that is too long, must not keep its reader out.
    const signingIn = () => this.#signIn(sitesName ?? madeUpName).catch((error) => {
      if (!(sitesName && error instanceof Problem && error.status === 422)) throw error;
      console.warn(error.message);
      return this.#signIn(madeUpName);
    });
    this.#signingIn ??= signingIn().finally(() => {
      this.#signingIn = null;
    });
    return this.#signingIn;
  }

  /** @param {string} [name] */
  async #signIn(name) {
    const { "id-token": id_token } = this.#given;
    if (id_token && this.#refused.has(id_token)) return null;
    const key = this.#storedAs();
    const asking = id_token
      ? this.post("/v1/sign-ins", { body: { id_token, name, label: deviceLabel() } }, { token: null })
      : this.keptPlayer.resumeOrSignUp({ name });
    const player = await this.#unlessRefused(id_token, asking).catch((error) => {
      throw error instanceof Problem && error.code === "forbidden" ? Object.assign(error, { code: "banned" }) : error;
    });
    if (!player) return null;
    store.remember(key, player.token);
    this.#refused.delete(player.token);
    this.#playerIds.set(player.token, player.id);
    return player.token;
  }

  /** Each of a site's users has a place of their own, so that the next one at this browser is not taken for them. */
  #storedAs() {
    const idToken = this.#given["id-token"];
    return idToken ? `token:${subjectOf(idToken)}` : "token";
  }

  /**
   * @template T
   * @param {string | null} credential
   * @param {Promise<T>} request
   */
  async #unlessRefused(credential, request) {
    try {
      return await request;
    } catch (error) {
      if (!isUnauthorized(error)) throw error;
      if (credential) this.#refuse(credential);
      return null;
    }
  }

  /** @param {string} credential */
  #refuse(credential) {
    if (this.#refused.has(credential)) return;
    this.#refused.add(credential);
    if (credential !== this.#given.token && credential !== this.#given["id-token"]) return;
    this.isWaiting = true;
    this.tell("sign-in");
  }
}

/**
 * Only the server checks an ID token. One that cannot be read is left for it to refuse.
 * @param {string} idToken
 */
function subjectOf(idToken) {
  try {
    return claimsOf(idToken).sub;
  } catch {
    return "";
  }
}

export const reader = new Reader(API, { patienceMs: 15_000 });
export const { store } = reader;

// Another tab has changed this browser's player, or erased them.
addEventListener("storage", ({ key }) => {
  if (key === null || key === `${Object(store).prefix}token`) reader.tell("credential");
});
