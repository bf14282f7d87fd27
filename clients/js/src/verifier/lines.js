// @ts-check
// The lines of a bundle or a proof, read as they are needed.
import { NotVerified } from "../errors.js";
import { readLines } from "../streams.js";

/** @import * as Public from "../index.js" */

export class Lines {
  #source;
  /** That of the last one read, from 1. */
  number = 0;

  /** @param {Public.LineSource} source */
  constructor(source) {
    const isFile = typeof source === "string" || source instanceof Blob;
    /** @type {AsyncIterator<string | object>} */
    this.#source = (isFile ? readLines(new Response(new Blob([source, "\n"]))) : source)[Symbol.asyncIterator]();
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
