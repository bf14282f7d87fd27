// @ts-check
// The player whom a device keeps. A kept token is that player's only credential, so a token that is replaced, even
// after a 401, is set aside and never thrown away. index.d.ts says what each method does.
import { Problem } from "./errors.js";

/** @import * as Public from "./index.js" */

/** @type {Map<string, Promise<unknown>>} The newest sign-up at each server, by any client on this page. */
const signUps = new Map();

export const isUnauthorized = (/** @type {unknown} */ error) => error instanceof Problem && error.status === 401;

/** Such as "Firefox on Linux", for the player's list of their devices. The first name that fits is the most exact. */
export function deviceLabel() {
  /** @param {Record<string, string>} names By what the user agent has. */
  const find = (names) => Object.entries(names).find(([part]) => globalThis.navigator?.userAgent.includes(part))?.[1];
  const browser = find({
    Edg: "Edge",
    Firefox: "Firefox",
    FxiOS: "Firefox",
    Chrom: "Chrome",
    CriOS: "Chrome",
    Safari: "Safari",
  });
  const system = find({
    iPhone: "iPhone",
    iPad: "iPad",
    Android: "Android",
    Windows: "Windows",
    Mac: "Mac",
    Linux: "Linux",
  });
  return [browser ?? "JavaScript", system].filter(Boolean).join(" on ");
}

/** @implements {Public.KeptPlayer} */
export class KeptPlayer {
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

  get token() {
    return this.#store.recall("token");
  }

  get earlierTokens() {
    return this.#store.recallAll("earlier-tokens");
  }

  /** @param {string} token */
  holderOf(token) {
    return this.#api.get("/v1/me", {}, { token }).catch((error) => {
      if (isUnauthorized(error)) return null;
      throw error;
    });
  }

  /** @param {string} token */
  switchTo(token) {
    const earlier = new Set([...this.#store.recallAll("token"), ...this.earlierTokens]);
    earlier.delete(token);
    this.#store.remember("earlier-tokens", [...earlier]);
    this.#store.remember("token", token);
  }

  /** @param {string} token */
  forget(token) {
    const others = this.earlierTokens.filter((each) => each !== token);
    this.#store.remember("earlier-tokens", others);
    if (this.token === token) this.#store.remember("token", null);
  }

  /** @type {Public.KeptPlayer["resumeOrSignUp"]} */
  resumeOrSignUp(body = {}) {
    // Calls take turns, so the second of two finds the player whom the first made.
    const { prefix } = this.#store;
    const turn = Promise.allSettled([signUps.get(prefix)]).then(() => this.#resumeOrSignUp(body));
    signUps.set(prefix, turn);
    return turn;
  }

  /** @type {(body: Public.Schemas["NewPlayer"]) => ReturnType<Public.KeptPlayer["resumeOrSignUp"]>} */
  async #resumeOrSignUp(body) {
    const { token } = this;
    const known = token && (await this.holderOf(token));
    if (known) return { ...known, token };
    const created = await this.#api.post("/v1/players", { body: { label: deviceLabel(), ...body } }, { token: null });
    if (this.token && this.token !== token) return this.#resumeOrSignUp(body); // Another tab got there first.
    this.switchTo(created.token);
    return created;
  }
}
