// @ts-check
// The lines of a bundle or a proof, read as they are needed.
import { NotVerified } from "../errors.js";
import { readLines } from "../streams.js";

/** @import * as Public from "../index.js" */

const GZIP_SIGNATURE = "31,139";

export class Lines {
  #source;
  /** The number of the last line that was read, from 1. */
  number = 0;

  /** @param {AsyncIterable<string | object>} source */
  constructor(source) {
    this.#source = source[Symbol.asyncIterator]();
  }

  /** @param {Public.LineSource} source */
  static async of(source) {
    if (typeof source !== "string" && !(source instanceof Blob)) return new Lines(source);
    let file = new Blob([source]);
    if (new Uint8Array(await file.slice(0, 2).arrayBuffer()).join() === GZIP_SIGNATURE) {
      file = await new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob().catch(() => {
        throw new NotVerified("missing_game", "This gzip file is damaged or cut short. Download it again.");
      });
    }
    return new Lines(readLines(new Response(new Blob([file, "\n"]))));
  }

  /** @returns {Promise<any>} The next that is not blank, or undefined at the end. */
  async next() {
    for (;;) {
      const { done, value } = await this.#source.next();
      if (done) return undefined;
      this.number += 1;
      if (typeof value !== "string") return value;
      if (!/^\s*(```\w*\s*)?$/.test(value)) return parse(value);
    }
  }

  async require() {
    const line = await this.next();
    if (line === undefined) throw new NotVerified("missing_game", "The file is cut short. Download it again.");
    return line;
  }

  close() {
    return this.#source.return?.();
  }
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    const causes = "It may be cut short, indented, or saved in another encoding than UTF-8.";
    throw new NotVerified("broken_chain", `This line is not one whole JSON object. ${causes}`);
  }
}
