// @ts-check
// Replies that arrive a line at a time: NDJSON, and Server-Sent Events.
import { Unreachable } from "./errors.js";
import { pause } from "./transport.js";

// The server says something every 15 seconds.
const LONGEST_SILENCE_MS = 40_000;

/**
 * Throws `Unreachable` if the body breaks off or falls silent.
 * @param {Response} response
 * @param {AbortSignal} [signal]
 */
export async function* readLines(response, signal) {
  if (!response.body) return;
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let isCut = false;
  const cut = () => {
    isCut = true;
    reader.cancel().catch(() => {});
  };
  signal?.addEventListener("abort", cut);
  try {
    for (let rest = ""; ; ) {
      signal?.throwIfAborted();
      const timer = setTimeout(cut, LONGEST_SILENCE_MS);
      const chunk = await reader.read().catch(() => null);
      clearTimeout(timer);
      signal?.throwIfAborted();
      if (!chunk || isCut || (chunk.done && rest)) throw new Unreachable(`The reply from ${response.url} broke off`);
      if (chunk.done) return;
      const lines = (rest + decoder.decode(chunk.value, { stream: true })).split(/\r?\n/);
      rest = lines.pop() ?? "";
      yield* lines;
    }
  } finally {
    signal?.removeEventListener("abort", cut);
    cut();
  }
}

/**
 * The data of each event, across broken connections, until the server says with 204 that it has sent the last.
 * @param {(lastId: string | undefined) => Promise<Response>} connect
 * @param {AbortSignal} [signal]
 */
export async function* readEvents(connect, signal) {
  /** @type {string | undefined} */
  let lastId;
  for (;;) {
    const response = await connect(lastId);
    if (response.status === 204) return;
    let hasNews = false;
    /** @type {Record<string, string>} */
    let fields = {};
    let retryMs = 1000;
    try {
      for await (const line of readLines(response, signal)) {
        const [name = "", value = ""] = line.split(/: ?(.*)/s);
        if (line) {
          fields[name] = value;
          continue;
        }
        retryMs = Number(fields.retry ?? retryMs);
        lastId = fields.id ?? lastId;
        hasNews ||= Boolean(fields.data);
        if (fields.data) yield JSON.parse(fields.data);
        fields = {};
      }
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
    }
    // A stream that brought news may have brought the last of it, which only asking again will tell.
    if (!hasNews) await pause(retryMs, signal);
  }
}
