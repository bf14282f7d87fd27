// @ts-check
// The server, as anyone may ask it.
import { Fairdeal, Problem } from "../fairdeal/index.js";

export { Problem };

// Only the page says where the API is. If a link could, it could send a player's token anywhere.
const where = document.querySelector("meta[name=fairdeal-api]")?.getAttribute("content") ?? ".";
export const API = new URL(where, location.href).href.replace(/\/$/, "");

/** Fires "change" when the server is lost or found again. */
export const connection = Object.assign(new EventTarget(), { lost: false });

export const stranger = new Fairdeal(API, {
  patienceMs: Infinity,
  onConnection(isConnected) {
    connection.lost = !isConnected;
    connection.dispatchEvent(new Event("change"));
  },
});

export const serverNow = () => stranger.now();

/**
 * Call `onState` with each state of a game or match, until the last, `isOver(state)`, `signal` aborts, or the function
 * that this returns is called. `onGone` is called if the server no longer knows it.
 *
 * Over HTTP/1.1 all tabs share six connections to a server, so only a visible tab holds one.
 *
 * @template State
 * @param {"/v1/games/{game_id}/events" | "/v1/matches/{match_id}/events"} path
 * @param {any} params
 * @param {object} listener
 * @param {AbortSignal} listener.signal
 * @param {(state: State) => unknown} listener.onState
 * @param {(state: State) => boolean} [listener.isOver]
 * @param {() => unknown} listener.onGone
 */
export function follow(path, params, { signal, onState, isOver, onGone }) {
  let stream = new AbortController();
  let hasEnded = false;

  function stop() {
    hasEnded = true;
    stream.abort();
  }

  async function open() {
    stream.abort();
    if (document.hidden || hasEnded || signal.aborted) return;
    stream = new AbortController();
    const own = stream.signal;
    try {
      for await (const each of stranger.watch(path, params, { signal: own })) {
        const state = /** @type {State} */ (each);
        if (isOver?.(state)) stop();
        onState(state);
      }
      stop();
    } catch (error) {
      if (error === own.reason) return;
      if (!(error instanceof Problem)) throw error;
      if (error.status === 404) onGone();
      else setTimeout(open, 5000);
    }
  }

  document.addEventListener("visibilitychange", open, { signal });
  signal.addEventListener("abort", stop);
  open();
  return stop;
}
