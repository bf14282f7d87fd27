// @ts-check
// One request, repeated until it is answered.
import { Problem, Unreachable } from "./errors.js";

/** @import { Options, RequestOptions } from "./index.js" */
/** @typedef {{ method: string, headers: Headers, body?: BodyInit }} Sending */

const LONGEST_PAUSE_MS = 5000;
const TRIES_WHEN_FAILING = 4;
const PASSING = [429, 502, 503, 504];
const REDIRECTS = [301, 302, 303, 307, 308];

export class Transport {
  #options;
  /** @type {Set<Sending>} The requests that are being repeated. */
  #waiting = new Set();
  #isConnected = true;
  /** @type {number | null} */
  #clockOffset = null;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
  }

  now() {
    return this.#clockOffset === null ? Date.now() : performance.now() + this.#clockOffset;
  }

  /**
   * Repeating is safe: a move names the version that it follows, a creation carries an idempotency key, and the
   * API's other writes change nothing the second time.
   *
   * @template T
   * @param {string} url
   * @param {Sending} sending
   * @param {(response: Response) => Promise<T>} read Runs within the try's time, so a reply cut short is repeated.
   * @param {RequestOptions} options
   * @returns {Promise<T | undefined>}
   */
  async send(url, sending, read, options) {
    const { signal, timeoutMs = 30_000, patienceMs = 60_000 } = { ...this.#options, ...options };
    const giveUpAt = performance.now() + patienceMs;
    let [mayHaveWorked, isAnswered] = [false, false];
    try {
      for (let tries = 1; ; tries++) {
        // Each try gets longer, or a reply that is only slow would never be waited for.
        const reply = await this.#exchange(url, sending, read, timeoutMs * Math.min(tries, 4), signal);
        const { status = 0 } = reply;
        isAnswered = status > 0 && status < 500;
        if (status) options.onStatus?.(status);
        if ("value" in reply) return reply.value;
        const { error, retryAfterMs = 0 } = reply;
        if (mayHaveWorked && sending.method === "DELETE" && isGone(status, url)) return;
        const pauseMs = retryAfterMs || Math.min(100 * 2 ** tries, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
        if (!isWorthRepeating(status, tries, pauseMs) || performance.now() + pauseMs > giveUpAt) throw error;
        mayHaveWorked ||= status !== 429;
        this.#report(sending, !isAnswered, isAnswered);
        options.onRetry?.();
        await pause(pauseMs, signal);
      }
    } finally {
      this.#report(sending, false, isAnswered);
    }
  }

  /**
   * @template T
   * @param {string} url
   * @param {Sending} sending
   * @param {(response: Response) => Promise<T>} read
   * @param {number} timeoutMs
   * @param {AbortSignal} [signal]
   * @returns {Promise<{ value: T, status: number } | { error: Error, status?: number, retryAfterMs?: number }>}
   */
  async #exchange(url, sending, read, timeoutMs, signal) {
    signal?.throwIfAborted();
    const attempt = new AbortController();
    const abort = () => attempt.abort();
    const timer = setTimeout(abort, timeoutMs);
    signal?.addEventListener("abort", abort);
    try {
      const init = { ...sending, redirect: /** @type {const} */ ("manual"), signal: attempt.signal };
      const response = await (this.#options.fetch ?? fetch)(url, init);
      if (isRedirect(response)) return refuseRedirect(url, response);
      this.#readClock(response);
      if (response.ok) return { value: await read(response), status: response.status };
      const error = new Problem(response.status, isJson(response) ? await response.json() : {});
      return { error, status: response.status, retryAfterMs: 1000 * Number(response.headers.get("Retry-After")) || 0 };
    } catch (cause) {
      signal?.throwIfAborted();
      return { error: new Unreachable(`No answer from ${url}`, { cause }) };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }

  /**
   * `Date` is rounded down and arrives late, so the latest time that any reply implies is the best.
   * @param {Response} response
   */
  #readClock(response) {
    const offset = Date.parse(response.headers.get("Date") ?? "") - performance.now();
    if (offset > (this.#clockOffset ?? -Infinity)) this.#clockOffset = offset;
  }

  /**
   * Only an answer shows that the connection is back. A request that is aborted or given up shows nothing.
   * @param {Sending} sending
   * @param {boolean} isWaiting
   * @param {boolean} isAnswered
   */
  #report(sending, isWaiting, isAnswered) {
    this.#waiting[isWaiting ? "add" : "delete"](sending);
    const isConnected = this.#waiting.size === 0 && (isAnswered || this.#isConnected);
    if (isConnected === this.#isConnected) return;
    this.#isConnected = isConnected;
    this.#options.onConnection?.(isConnected);
  }
}

/** @param {Response} response */
export const isJson = (response) => /[/+]json\b/.test(response.headers.get("Content-Type") ?? "");

/** @param {Response} response */
const isRedirect = (response) => response.type === "opaqueredirect" || REDIRECTS.includes(response.status);

/**
 * Following a 301 or 302 turns a POST into a GET, whose answer would pass for the write's.
 * @param {string} url
 * @param {Response} response A browser hides both its status and where it leads.
 */
function refuseRedirect(url, response) {
  const status = response.status || 302;
  const where = response.headers.get("Location") ?? "another address";
  const detail = `${url} redirects to ${where}. Redirects are not followed: give the client the server's own address.`;
  return { error: new Problem(status, { detail }), status };
}

/**
 * @param {number} status 0 if no reply came.
 * @param {number} tries
 * @param {number} pauseMs
 */
function isWorthRepeating(status, tries, pauseMs) {
  if (status === 429) return pauseMs <= LONGEST_PAUSE_MS;
  return status === 0 || PASSING.includes(status) || (status >= 500 && tries < TRIES_WHEN_FAILING);
}

/**
 * Whether a repeated DELETE found its work done. Under /v1/me it may have taken the caller's token with it.
 * @param {number} status
 * @param {string} url
 */
const isGone = (status, url) => status === 404 || (status === 401 && /\/v1\/me\b/.test(url));

/**
 * @param {number} ms
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>} Settles early if `signal` aborts, which the next request will throw for.
 */
export function pause(ms, signal) {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", done);
      resolve();
    };
    const timer = setTimeout(done, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", done);
  });
}
