// @ts-check
// The whole API, addressed by the paths of openapi.yaml. index.d.ts says what each method does.
import { KeptAttempts, startAttempt } from "./attempts.js";
import { KeptPlayer } from "./player.js";
import { quickGame, quickMatch } from "./quick.js";
import { Store } from "./store.js";
import { readEvents, readLines } from "./streams.js";
import { isJson, Transport } from "./transport.js";

/** @import * as Public from "./index.js" */
/** @typedef {Record<string, any>} Params */
/** @typedef {(path: string, params?: any, options?: Public.RequestOptions) => Promise<any>} Method */

/** @implements {Public.Fairdeal} */
export class Fairdeal {
  #base;
  #transport;

  /**
   * @param {string} base
   * @param {Public.ClientOptions} options
   */
  constructor(base, { token = null, storage, ...options } = {}) {
    this.#base = new URL(base).href.replace(/\/+$/, "");
    this.#transport = new Transport(options);
    this.token = token;
    this.store = new Store(this.#base, storage);
    /** @type {KeptAttempts} */
    this.attempts = new KeptAttempts(this, this.store);
    /** @type {KeptPlayer} */
    this.keptPlayer = new KeptPlayer(this, this.store);
  }

  /** @type {Method} */
  get = (path, params, options) => this.request("GET", path, params, options);
  /** @type {Method} */
  put = (path, params, options) => this.request("PUT", path, params, options);
  /** @type {Method} */
  patch = (path, params, options) => this.request("PATCH", path, params, options);
  /** @type {Method} */
  delete = (path, params, options) => this.request("DELETE", path, params, options);

  /** @type {Method} */
  post = async (path, params, options) => {
    // Repeated across midnight, "today" would start a second attempt.
    if (params?.date === "today" && path.endsWith("/{date}/games")) {
      const { date } = await this.get(path.slice(0, -"/games".length), params, options);
      params = { ...params, date };
    }
    return this.request("POST", path, params, options);
  };

  /**
   * @param {string} method
   * @param {string} path
   * @param {Params} [params]
   * @param {Public.RequestOptions} [options]
   */
  request(method, path, params, options) {
    return this.#send(method, path, params, options, readWhole);
  }

  /** @param {Public.Schemas["NewPlayer"]} body */
  async signUp(body = {}) {
    const player = await this.post("/v1/players", { body });
    this.token = player.token;
    return player;
  }

  /** @type {Public.Fairdeal["resumeOrSignUp"]} */
  async resumeOrSignUp(body) {
    const player = await this.keptPlayer.resumeOrSignUp(body);
    this.token = player.token;
    return player;
  }

  /** @type {Public.Fairdeal["signIn"]} */
  async signIn(body) {
    const player = await this.post("/v1/sign-ins", { body }, { token: null });
    this.token = player.token;
    return player;
  }

  /** @type {Public.Fairdeal["startAttempt"]} */
  startAttempt(challenge, options) {
    return startAttempt(this, this.attempts, challenge, options);
  }

  /** @type {(path: string, params?: any, options?: Public.RequestOptions) => AsyncGenerator<any>} */
  async *items(path, params, options) {
    let page = await this.get(path, params, options);
    yield* page.items;
    while (page.next) {
      // `around` only picks the first page.
      page = await this.get(path, { ...params, around: null, cursor: page.next }, options);
      yield* page.items;
    }
  }

  /** @type {Method} */
  async all(path, params, options) {
    const items = [];
    for await (const item of this.items(path, params, options)) items.push(item);
    return items;
  }

  /** @type {(path: string, params?: any, options?: Public.RequestOptions) => AsyncGenerator<any>} */
  async *lines(path, params, options) {
    const response = await this.#send("GET", path, params, options, leaveUnread);
    for await (const line of readLines(response, options?.signal)) if (line) yield JSON.parse(line);
  }

  /** @type {Method} */
  file(path, params, options) {
    return this.#send("GET", path, params, options, (response) => response.blob());
  }

  /** @type {(path: string, params?: any, options?: Public.RequestOptions) => AsyncGenerator<any>} */
  watch(path, params, options) {
    /** @param {string | undefined} lastId */
    const connect = (lastId) => this.#send("GET", path, params, { ...options, lastId }, leaveUnread);
    return readEvents(connect, options?.signal);
  }

  /** @type {Public.Fairdeal["quickMatch"]} */
  quickMatch(variant, options = {}) {
    return quickMatch(this, variant, options);
  }

  /** @type {Public.Fairdeal["quickGame"]} */
  quickGame(variant, options) {
    return quickGame(this, variant, options);
  }

  /**
   * @param {string} path
   * @param {Params} params
   */
  url(path, { body: _, ...query } = {}) {
    if (query.date === "today" && isDaily(query.series_id ?? query.variant)) query.tz ??= localZone();
    const filled = path.replace(/{(\w+)}/g, (_, name) => {
      const value = String(query[name] ?? "");
      // No encoding keeps "." or ".." from leading to another route.
      if (/^\.{0,2}$/.test(value)) throw new TypeError(`${path} needs a value for ${name}.`);
      delete query[name];
      return encodeURIComponent(value);
    });
    const url = new URL(this.#base + filled);
    for (const [name, values] of Object.entries(query)) {
      for (const value of [values ?? []].flat()) url.searchParams.append(name, value);
    }
    return url.href;
  }

  now() {
    return this.#transport.now();
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {Params | undefined} params
   * @param {(Public.RequestOptions & { lastId?: string }) | undefined} options
   * @param {(response: Response) => Promise<any>} read
   */
  async #send(method, path, params, { token = this.token, idempotencyKey, lastId, ...options } = {}, read) {
    const headers = new Headers();
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (lastId) headers.set("Last-Event-ID", lastId);
    if (method === "POST") headers.set("Idempotency-Key", idempotencyKey ?? randomKey());
    let body = params?.body;
    if (body !== undefined) {
      const isFile = typeof body === "string" || body instanceof Blob || body instanceof Uint8Array;
      headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
      if (!isFile) body = JSON.stringify(body);
    }
    return this.#transport.send(this.url(path, params), { method, headers, body }, read, options);
  }
}

/** A daily is named for its game, and any other series has a random id. */
export const isDaily = (/** @type {string} */ seriesId) => !/^[a-z2-7]{24}$/.test(seriesId);

export function localZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return timeZone && timeZone !== "Etc/Unknown" ? timeZone : "UTC";
}

// randomUUID is missing from pages served over plain HTTP.
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {Response} response */
async function readWhole(response) {
  if (response.status === 204) return undefined;
  // A page from a captive portal is no answer, and reading it as JSON has the request repeated.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  return isJson(response) || isPage ? response.json() : response.text();
}

/** @param {Response} response */
const leaveUnread = async (response) => response;
