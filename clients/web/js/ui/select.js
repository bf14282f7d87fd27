// @ts-check
import { h } from "./dom.js";

/**
 * @param {string} name
 * @param {[string | number, string][]} choices Values and their labels.
 * @param {string} [chosen]
 */
export function select(name, choices, chosen) {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", { name }, options);
}
