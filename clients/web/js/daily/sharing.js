// @ts-check
// How an attempt went, as a line to share. It names no card.
import { h } from "../ui/dom.js";
import { placeText } from "./results.js";

/** @import { Schemas } from "../fairdeal/index.js" */
/** @import { Words } from "../lang/words.js" */
/** @typedef {Pick<Schemas["Series"], "name" | "period_days">} Named */
/** @typedef {{series: Named, game: Schemas["Game"], rank?: number | null, finishers?: number, streak?: number}} Result */

/** @type {(words: Words, result: Result) => unknown[]} */
export const factsOf = (words, result) =>
  [placeText(words, result), result.streak && words.say("streak", { count: result.streak })].filter(Boolean);

/** A square for each column, from green for one that was cleared to red for one with five cards or more. */
function picture(/** @type {Schemas["Game"]} */ { board }) {
  const heights = (board?.piles ?? []).filter(({ kind }) => kind === "tableau").map(({ hidden, cards }) => hidden + cards.length);
  return heights.map((height) => ["🟩", "🟨", "🟧"][Math.ceil(height / 2)] ?? "🟥").join("");
}

/** @type {(words: Words, result: Result, link: string) => string} */
export function lineToShare(words, result, link) {
  const { series, game } = result;
  const moves = words.say("moveCount", { count: game.move_count });
  const score = game.status === "won" ? words.say("wonIn", { moves }) : words.say("cardsLeft", { count: game.score });
  const days = words.days(String(game.series_date), series.period_days);
  return [`${series.name}, ${days}: ${[score, ...factsOf(words, result)].join(" · ")}`, picture(game), link].join("\n");
}

/**
 * A button that opens the system's share sheet, or else copies its `data-line`.
 * @param {Words} words
 * @param {Result} result
 * @param {string} link
 */
export function shareResult(words, result, link) {
  const attributes = { type: "button", part: "share", "data-line": lineToShare(words, result, link), onclick: share };
  const button = h("button.button.plain", attributes, words.say("shareResult"));

  async function share() {
    const text = button.dataset.line;
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return; // The player closed the sheet.
    }
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = words.say("copied");
    } catch {
      // Over plain HTTP, or in a frame that was not allowed either, the player is left to copy a selection.
      const line = h("textarea", { readonly: true, rows: 3, "aria-label": words.say("shareResult") }, text);
      button.replaceWith(h("div.field", line));
      line.select();
    }
  }

  return button;
}
