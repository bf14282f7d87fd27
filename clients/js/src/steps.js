// @ts-check
// Moving cards between piles, with no rules.

/** @import { Schemas } from "./index.js" */
/** @typedef {Schemas["Pile"]} Pile */
/** @typedef {Schemas["Effect"]} Effect */

/** Whether a pile's top card is face down. */
export const isBare = (/** @type {Pile} */ pile) => pile.hidden > 0 && pile.cards.length === 0;

/**
 * What a move such as "7C-waste" plainly says: that card, and any on top of it, go to that pile.
 * @param {Pile[]} piles
 * @param {string} move
 * @returns {Omit<Effect, "seq"> | null} Null unless it names a card in sight and another pile.
 */
export function stepOf(piles, move = "") {
  const [card = "", to] = move.split("-");
  const from = piles.find((pile) => pile.cards.includes(card));
  const target = piles.find((pile) => pile.id === to && pile !== from);
  if (!from || !target) return null;
  return { kind: "move", cards: from.cards.slice(from.cards.indexOf(card)), from: from.id, to: target.id };
}

/**
 * @param {Pile[]} piles
 * @param {Omit<Effect, "seq">} step
 */
export function after(piles, { cards, from, to }) {
  return piles.map((pile) => {
    if (pile.id === from) return { ...pile, cards: pile.cards.slice(0, -cards.length) };
    return pile.id === to ? { ...pile, cards: [...pile.cards, ...cards] } : pile;
  });
}
