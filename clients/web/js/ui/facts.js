// @ts-check
import { h } from "./dom.js";

/**
 * Names and their values, in two columns. One with no value is left out.
 * @param {Record<string, unknown>} facts
 */
export function factList(facts) {
  const known = Object.entries(facts).filter(([, value]) => value);
  return h("dl.facts",
    known.map(([name, value]) => h("div", h("dt", name), h("dd", value))));
}
