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
