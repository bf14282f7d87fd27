// @ts-check
// How an attempt went, as a line to share. It names no card.
import { Problem } from "../fairdeal/index.js";
import { h } from "../ui/dom.js";

/** @import { Fairdeal, Schemas } from "../fairdeal/index.js" */
/** @import { Words } from "../lang/words.js" */
/** @typedef {{series: Schemas["Series"], game: Schemas["Game"], rank?: number, finishers: number, streak?: number}} Result */

/**
 * A player's own row of a list that was asked for `around` them, if they have one.
 * @template Row
 * @param {Promise<{items: Row[]}>} page
 */
async function ownRow(page) {
  try {
    return (await page).items[0];
  } catch (error) {
    if (error instanceof Problem && error.status === 404) return undefined;
    throw error;
  }
}

/**
 * The rank and streak of an attempt that has ended, and a button that shares them. They fill in when they come.
 * @param {{api: Fairdeal, words: Words}} place
 * @param {Schemas["Game"]} game
 * @param {string} link
 */
export function sharedResult({ api, words }, game, link) {
  const standing = h("p.standing", { part: "standing" });
  const element = h("div.result-line", standing);
  readResult(api, game).then((result) => {
    standing.append(factsOf(words, result).join(" · "));
    element.append(shareResult(words, result, link));
  }, (error) => standing.append(words.refusal(error)));
  return element;
}

/**
 * @param {Fairdeal} api
 * @param {Schemas["Game"]} game
 * @returns {Promise<Result>}
 */
async function readResult(api, game) {
  const [series_id, date] = [String(game.series_id), String(game.series_date)];
  const own = { series_id, around: game.player.id, limit: 1 };
  const [series, challenge, placing, standing] = await Promise.all([
    api.get("/v1/series/{series_id}", { series_id }),
    api.get("/v1/series/{series_id}/challenges/{date}", { series_id, date }),
    game.excluded ? null : ownRow(api.get("/v1/series/{series_id}/challenges/{date}/leaderboard", { ...own, date })),
    game.excluded ? null : ownRow(api.get("/v1/series/{series_id}/standings", { ...own, period: "all" })),
  ]);
  return { series, game, rank: placing?.rank, finishers: challenge.finishers, streak: standing?.streak };
}

/** @type {(words: Words, result: Result) => unknown[]} */
const factsOf = (words, { rank, finishers, streak }) => [
  rank && words.say("place", { rank, count: Math.max(rank, finishers) }),
  streak && words.say("streak", { count: streak }),
].filter(Boolean);

/**
 * A button that opens the system's share sheet, or else copies the line.
 * @param {Words} words
 * @param {Result} result
 * @param {string} link
 */
export function shareResult(words, result, link) {
  const { series, game } = result;
  const moves = words.say("moveCount", { count: game.move_count });
  const score = game.status === "won" ? words.say("wonIn", { moves }) : words.say("cardsLeft", { count: game.score });
  const text = `${series.name}, ${words.date(String(game.series_date))}: ${[score, ...factsOf(words, result)].join(" · ")}\n${link}`;
  // With the line as an attribute, `fill` sees when the rank has changed.
  const button = h("button.button.plain", { type: "button", part: "share", "data-line": text, onclick: share }, words.say("shareResult"));

  async function share() {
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
