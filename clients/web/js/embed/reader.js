// @ts-check
// The player whom all elements of a page share: the site's own user if it vouches for one, or else this browser's.
import { Fairdeal as Client } from "../fairdeal/client.js";
import { Problem } from "../fairdeal/errors.js";

/** @typedef {import("../fairdeal/index.js").Fairdeal} Fairdeal */

// The library's index would bring all of it along, to readers who never press Play.
const Fairdeal = /** @type {typeof import("../fairdeal/index.js").Fairdeal} */ (Client);

// Only this file's own address says where the API is, so nothing in a page can send a token elsewhere.
const API = import.meta.url.replace(/\/(assets\/\w+\/)?js\/embed\/[^/]+$/, "");
const MOST_TOKENS_TRIED = 5;

/**
 * Its `events` are "credential", when the site gives or takes one; "sign-in", when the site must be asked for one; and
 * "played", when the boards may have changed.
 */
class Reader extends Fairdeal {
  events = new EventTarget();
  /** @type {Record<string, string | null>} By the name of the attribute. */
  #given = {};
  /** @type {Set<string>} */
  #refused = new Set();
  /** @type {Map<string, string>} */
  #playerIds = new Map();
  /** @type {Map<string, Promise<any>>} */
  #asking = new Map();
  /** @type {Promise<string | null> | null} */
  #signingIn = null;
  /** Whether the site's credential has been refused, and not yet renewed. */
  isWaiting = false;
  /** Whether `look` sends the token, as it must once the reader has a result of their own to see. */
  looksAsSelf = false;

  get hasSitesToken() {
    return Boolean(this.#given.token);
  }

  get isNamedBySite() {
    return Boolean(this.#given["player-name"]);
  }

  get isVouchedFor() {
    return Boolean(this.#given.token || this.#given["id-token"]);
  }

  /** @param {"credential" | "sign-in" | "played"} type */
  tell(type) {
    this.events.dispatchEvent(new Event(type));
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

  /** Make sure that there is a player. Nothing else signs anybody up. */
  async enter() {
    const wasWaiting = this.isWaiting;
    if (await this.playerId()) return;
    if (!this.#given.token && (await this.#newToken())) return;
    if (wasWaiting || !this.isWaiting) this.tell("sign-in"); // Or else a refusal has just asked.
    throw new Problem(401, { code: "unauthorized" });
  }

  /**
   * Read what is the same for everyone. A stranger's request needs no preflight, and a cache can answer it.
   * @type {Fairdeal["get"]}
   */
  look = async (/** @type {any[]} */ ...[path, params, options]) => {
    if (this.looksAsSelf) return this.get(path, params, options);
    try {
      return await this.#askOnce(path, params);
    } catch (error) {
      if (!(error instanceof Problem && error.code === "not_a_member" && (await this.#token()))) throw error;
      this.looksAsSelf = true;
      return this.get(path, params, options);
    }
  };

  /**
   * Elements that want the same thing share one request. A browser would hold the second until the first was answered.
   * @type {(path: any, params: any) => Promise<any>}
   */
  #askOnce(path, params) {
    const url = this.url(path, params);
    const asking = this.#asking.get(url) ?? this.get(path, params, { token: null }).finally(() => this.#asking.delete(url));
    this.#asking.set(url, asking);
    return asking;
  }

  /** As `playerId`, but the server is not asked about a token whose player this browser remembers. */
  async rememberedId() {
    const [token, id] = store.recallAll(`player-of-${this.#storedAs()}`);
    return token && token === (this.#given.token ?? store.recall(this.#storedAs())) ? id : this.playerId();
  }

  async playerId() {
    for (let tries = 0; tries < MOST_TOKENS_TRIED; tries++) {
      const token = await this.#token();
      if (!token) break;
      const id = this.#playerIds.get(token) ?? (await this.#unlessRefused(token, this.get("/v1/me", {}, { token })))?.id;
      if (!id) continue;
      this.#playerIds.set(token, id);
      if (token === store.recall(this.#storedAs())) store.remember(`player-of-${this.#storedAs()}`, [token, id]);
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
      const token = await (isOfGame ? this.#awaitToken() : this.#token());
      try {
        return await super.request(method, path, params, { ...(isOfGame && { patienceMs: Infinity }), ...options, token });
      } catch (error) {
        if (!token || !isUnauthorized(error) || tries === MOST_TOKENS_TRIED) throw error;
        this.#refuse(token);
      }
    }
  }

  /** The token of a player who exists already, or null. */
  async #token() {
    const { token: given, "id-token": idToken } = this.#given;
    const token = given ?? store.recall(this.#storedAs());
    if (!token || !this.#refused.has(token)) return token;
    return !given && idToken ? this.#newToken() : null;
  }

  async #awaitToken() {
    for (;;) {
      const token = await this.#token();
      if (token || !this.isVouchedFor) return token;
      if (this.isWaiting) await new Promise((renewed) => this.events.addEventListener("credential", renewed, { once: true }));
      else if (this.#given.token || !store.recall(this.#storedAs())) return null;
    }
  }

  /** Null if the server wants a credential that the site has not given. */
  #newToken() {
    this.#signingIn ??= this.#signIn().finally(() => {
      this.#signingIn = null;
    });
    return this.#signingIn;
  }

  async #signIn() {
    const { "id-token": id_token, "player-name": name } = this.#given;
    if (id_token && this.#refused.has(id_token)) return null;
    const [key, named] = [this.#storedAs(), name ? { name } : {}];
    const asking = id_token
      ? this.post("/v1/sign-ins", { body: { id_token, ...named } }, { token: null, patienceMs: Infinity })
      : this.post("/v1/players", { body: named }, { token: null });
    const player = await this.#unlessRefused(id_token, asking);
    if (!player) return null;
    const earlier = store.recall(key);
    if (earlier && !this.#refused.has(earlier)) return earlier; // Another tab got there first.
    // A browser's own token is its player's only credential, so even a refused one is set aside.
    if (earlier && !id_token) store.remember("earlier-tokens", [earlier, ...store.recallAll("earlier-tokens")]);
    store.remember(key, player.token);
    store.remember(`player-of-${key}`, [player.token, player.id]);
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

const isUnauthorized = (/** @type {unknown} */ error) => error instanceof Problem && error.status === 401;

/**
 * Only the server checks an ID token. One that cannot be read is left for it to refuse.
 * @param {string} idToken
 */
function subjectOf(idToken) {
  try {
    return JSON.parse(atob(idToken.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"))).sub;
  } catch {
    return "";
  }
}

export const reader = new Reader(API, { patienceMs: 15_000 });
export const { store } = reader;
