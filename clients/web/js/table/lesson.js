// @ts-check
// Teaching a game: three pictures, and a practice deal with a prompt at each of its first moves.
import { h } from "../ui/dom.js";
import { SUITS } from "./suits.js";

/** @import { OpenGame, Schemas } from "../fairdeal/index.js" */
/** @import { Words } from "../lang/words.js" */

/**
 * A picture is piles from left to right. A pile lists its cards, where "##" is face down and "__" an empty place.
 * A "!" marks the card to move. Each practice seed is an easy deal whose first legal moves suit the prompts.
 * @type {Record<string, {pictures: string[], seed: string}>}
 */
const LESSONS = {
  golf: {
    pictures: ["QD,6H! KS,8C! > 7S", "##! > 4D", "9S,2H,JC 5D > __"],
    seed: "f2ada6dfdb27d5a3cbd4e87d982a74c3",
  },
  yukon: {
    pictures: ["9H!,2C!,KD! > TS", "##,KS! > __", "3H 2H! > AH"],
    seed: "44c84584de538629f14897a3e128601d",
  },
};
const PROMPTED_MOVES = 5;

/** @param {Pick<Schemas["Game"], "variant" | "options">} terms */
export const practiceDeal = ({ variant, options }) => ({ variant, options, deal: { seed: LESSONS[variant]?.seed ?? variant } });

/** @param {Schemas["Game"]} game */
export const isPracticeDeal = ({ variant, deal }) => variant in LESSONS && deal?.seed === LESSONS[variant].seed;

/**
 * Null for a game that has no lesson.
 * @param {Words} words
 * @param {string} variant
 */
export function lesson(words, variant) {
  /** @param {string} code */
  const card = (code) => {
    const kind = code.endsWith("!") ? "div.card.moving" : "div.card";
    if (code === "__" || code.startsWith("##")) return h(code === "__" ? "div.slot" : `${kind}.back`);
    return h(kind, { "data-rank": code[0], "data-suit": Object(SUITS)[code[1]] }, h("b", words.sign(code)));
  };
  const part = (/** @type {string} */ text) => (text === ">" ? h("span", "→") : h("div", text.split(",").map(card)));
  const steps = LESSONS[variant]?.pictures.map((picture, at) =>
    h("li", h("div.picture", { "aria-hidden": "true" }, picture.split(" ").map(part)), h("p", words.pick("lessons", `${variant}${at + 1}`))));
  return steps ? h("ol.lesson", steps) : null;
}

/**
 * What to tell the player of a practice deal, and the move to light up. Null once they have learnt it.
 * @param {Words} words
 * @param {OpenGame} game
 */
export function prompt(words, { move_count, board }) {
  const move = board.legal_moves.find(({ card }) => card) ?? board.legal_moves[0];
  if (!move || move_count > PROMPTED_MOVES) return null;
  if (move_count === PROMPTED_MOVES) return { moves: [], text: words.pick("prompts", "done") };
  const target = board.piles.find(({ id }) => id === move.to);
  const other = target?.cards.at(-1);
  const kind = !move.card ? "draw" : target?.kind === "tableau" && !other ? "empty" : String(target?.kind);
  const names = { card: move.card && words.theCard(move.card), other: other && words.theCard(other) };
  return { moves: [move], text: words.pick("prompts", kind, names) };
}
