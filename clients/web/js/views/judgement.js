// @ts-check
// How well a game was played, in words. A review knows only what the player could see; an analysis sees every card.
import { h } from "../ui/dom.js";
import { count } from "../ui/words.js";

/** @import { Schemas } from "../fairdeal/index.js" */
/** @typedef {{seq: number, move: string, better: string | null, kind: "costly" | "hindsight", words: string}} Remark */

/** In expected cards. Nearly every game has some moves that cost less, and marking them would hide the rest. */
const WORTH_MARKING = 0.25;

/** @param {number} cards */
export const tenths = (cards) => cards.toFixed(1);

/** @param {Schemas["Review"]} review */
export const costlyMoves = (review) => review.moves.filter(({ cost }) => cost >= WORTH_MARKING);

/**
 * Whether a review, which knows what the player could see, has nothing against a move.
 * @param {{seq: number}} move
 * @param {Schemas["Review"]} [review]
 */
const isSound = ({ seq }, review) => review !== undefined && !costlyMoves(review).some((costly) => costly.seq === seq);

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
    const words = isSound(move, review) ? `A sound move, but in hindsight it ${harm}.` : `In hindsight, ${harm}.`;
    remarks.push({ ...move, kind: "hindsight", words });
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
 * @param {Schemas["Review"]} [review]
 */
export function hindsightSummary({ verdict, best_score: best, mistakes, complete }, game, review) {
  const deal = {
    winnable: "This deal can be won.",
    unwinnable: `This deal cannot be won${best === null ? "" : `; the best score is ${best}`}.`,
    unknown: "The solver could not settle this deal.",
  }[verdict];
  const excuse = mistakes.every((move) => isSound(move, review)) ? ", through no fault of the player" : "";
  let moves = `${count(mistakes.length, "move")} turned out badly${excuse}.`;
  if (mistakes.length === 0) {
    const isSure = complete || game.score === best;
    moves = isSure ? "No move turned out badly." : "The solver could not tell whether any move turned out badly.";
  }
  return [h("p", `${deal} ${moves}`), h("p.note", "The solver sees the face-down cards, as no player can.")];
}
