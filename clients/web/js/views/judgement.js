// @ts-check
// How well a game was played, in words. A review knows only what the player could see; an analysis sees every card.
import { h } from "../ui/dom.js";
import { count } from "../ui/words.js";

/** @import { Schemas } from "../fairdeal/index.js" */
/** @typedef {{seq: number, move: string, better: string | null, kind: "costly" | "mistake", words: string}} Remark */

/** In expected cards. Nearly every game has some moves that cost less, and marking them would hide the rest. */
const WORTH_MARKING = 0.25;

/** @param {number} cards */
export const tenths = (cards) => cards.toFixed(1);

/** @param {Schemas["Review"]} review */
export const costlyMoves = (review) => review.moves.filter(({ cost }) => cost >= WORTH_MARKING);

/**
 * What there is to say against single moves, in the order of play.
 * @param {{review?: Schemas["Review"], analysis?: Schemas["Analysis"]}} found
 * @returns {Remark[]}
 */
export function remarksOn({ review, analysis }) {
  /** @type {Remark[]} */
  const remarks = [];
  for (const move of review ? costlyMoves(review) : []) {
    remarks.push({ ...move, kind: "costly", words: `Cost ${tenths(move.cost)} cards on average.` });
  }
  for (const move of analysis?.mistakes ?? []) {
    const { best_before: before, best_after: after } = move;
    const harm = before === 0 || after === null ? "gave away the win" : `cost ${count(after - before, "card")}`;
    remarks.push({ ...move, kind: "mistake", words: `In hindsight, ${harm}.` });
  }
  return remarks.sort((one, other) => one.seq - other.seq);
}

/**
 * @param {Schemas["Review"]} review
 * @param {Schemas["Game"]} game
 */
export function luckSummary({ expected_score: expectedScore, cost: exactCost, score }, game) {
  // Luck is worked out from the rounded figures, so that the sentence adds up.
  const [expected, cost] = [Number(tenths(expectedScore)), Number(tenths(exactCost))];
  const luck = Number(tenths(expected + cost - score));
  const skill = cost === 0 ? "The moves cost nothing" : `The moves cost ${tenths(cost)}`;
  const fortune = luck > 0 ? `good luck saved ${tenths(luck)}` : `bad luck cost ${tenths(-luck)}`;
  return [
    h("p",
      `Without seeing the stock, good play expects to leave ${tenths(expected)} cards. `,
      `${skill} and ${luck === 0 ? "luck played no part" : fortune}, which left ${score}.`),
    game.winnable && h("p.note", "A deal that was picked as winnable tends to be lucky."),
  ];
}

/**
 * @param {Schemas["Analysis"]} analysis
 * @param {Schemas["Game"]} game
 */
export function hindsightSummary({ verdict, best_score: best, mistakes, complete }, game) {
  const deal = {
    winnable: "This deal can be won.",
    unwinnable: `This deal cannot be won${best === null ? "" : `; the best score is ${best}`}.`,
    unknown: "The solver could not settle this deal.",
  }[verdict];
  let moves = `${count(mistakes.length, "mistake")} found.`;
  if (mistakes.length === 0) {
    const isSure = complete || game.score === best;
    moves = isSure ? "No mistakes found." : "The solver could not tell whether any move was a mistake.";
  }
  return [h("p", `${deal} ${moves}`), h("p.note", "The solver sees the face-down cards, as no player can.")];
}
