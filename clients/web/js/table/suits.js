// @ts-check
// The suits, which a player may have in four colours at every table in this browser.
import { h } from "../ui/dom.js";

/** @typedef {import("../fairdeal/index.js").Fairdeal["store"]} Store */

export const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/**
 * @param {Store} store
 * @param {Element} root The cards are somewhere inside it.
 */
export const colourSuits = (store, root) => root.classList.toggle("four-colours", store.recall("suits") === "four");

/**
 * @param {import("../lang/words.js").Words} words
 * @param {Store} store
 * @param {() => unknown} onChange
 */
export function suitsSwitch(words, store, onChange) {
  const input = h("input", { type: "checkbox", role: "switch", checked: store.recall("suits") === "four" });
  input.addEventListener("change", () => {
    store.remember("suits", input.checked ? "four" : null);
    onChange();
  });
  return h("label.toggle", h("span", words.pick("menu", "fourColours"), h("small", words.pick("menu", "colourKey"))), input);
}
