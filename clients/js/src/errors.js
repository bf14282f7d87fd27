// @ts-check
/** @import * as Public from "./index.js" */

/** @implements {Public.Problem} */
export class Problem extends Error {
  name = "Problem";

  /**
   * @param {number} status
   * @param {Partial<Public.Schemas["Problem"]>} body Empty if a proxy answered in the server's place.
   */
  constructor(status, body) {
    super(body.detail ?? `The server answered with status ${status}.`);
    this.status = status;
    this.code = body.code ?? null;
    this.body = body;
  }
}

export class Unreachable extends Error {
  name = "Unreachable";
}

/** @implements {Public.NotVerified} */
export class NotVerified extends Error {
  name = "NotVerified";

  /**
   * @param {string} code
   * @param {string} detail
   * @param {number | null} line
   */
  constructor(code, detail, line = null) {
    super(detail);
    this.code = code;
    this.line = line;
  }
}
