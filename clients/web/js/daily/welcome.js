// @ts-check
// What a series tells a player who comes back: their streak, their last result, and who won last month.
import { addDays, monthBefore } from "../ui/dates.js";
import { h } from "../ui/dom.js";
import { ifFound, placeText } from "./results.js";

/** @import { Schemas } from "../fairdeal/index.js" */
/** @import { Host, Results } from "./results.js" */

const MOST_NAMED = 3;

/**
 * The top of the table of the month before a date's, or null until that table has closed with a winner.
 * @param {Host["look"]} look
 * @param {Schemas["Series"]} series
 * @param {string} date
 */
export async function readLastMonth(look, { id: series_id, starts_on }, date) {
  const period = monthBefore(date);
  if (starts_on.slice(0, 7) > period) return null;
  const table = await ifFound(look("/v1/series/{series_id}/standings", { series_id, period, limit: MOST_NAMED + 1 }));
  return table?.closed && table.items.length > 0 ? table : null;
}

/**
 * @param {Host["words"]} words
 * @param {object} state
 * @param {string} state.date That of the challenge on offer.
 * @param {Results | null} state.results For that date's month.
 * @param {Schemas["SeriesStandingPage"] | null} state.lastMonth
 * @param {boolean} [state.showsStreak]
 * @param {(gameId: string) => unknown} state.resume
 * @param {(table: Schemas["SeriesStandingPage"]) => unknown} state.checkPlace
 */
export function welcomeBack(words, { date, results, lastMonth, showsStreak = true, resume, checkPlace }) {
  const earlier = results?.latest.filter((attempt) => attempt.date < date) ?? [];
  const [unfinished, last] = [true, false].map((isInPlay) => earlier.find(({ status }) => isInPlay === (status === "playing")));
  const streak = showsStreak && results?.streak.current;
  const hasPlayedBefore = results && results.played > results.items.filter(({ rank }) => rank).length;
  const day = last && (last.date === addDays(date, -1) ? words.say("yesterday") : words.date(last.date));
  const score = last && (last.status === "won" ? words.pick("headings", "won") : words.say("cardsLeft", { count: last.score }));
  const lines = [
    streak ? h("p.standing", words.say("streak", { count: streak })) : null,
    last && h("p", `${day}: ${score}`, last.rank && [" · ", h("span", placeText(words, last))]),
    unfinished && h("button.button.primary", { onclick: () => resume(unfinished.game_id) },
      words.say("unfinished", { date: words.date(unfinished.date) })),
    lastMonth && h("p", winners(words, lastMonth)),
    lastMonth && hasPlayedBefore && h("button.button.small", { onclick: () => checkPlace(lastMonth) }, words.pick("proof", "check")),
  ].filter(Boolean);
  return lines.length > 0 ? h("div.welcome", { part: "welcome" }, lines) : null;
}

/** @type {(words: Host["words"], table: Schemas["SeriesStandingPage"]) => unknown[]} */
function winners(words, { items, period, final }) {
  const leaders = items.filter(({ rank }) => rank === 1);
  const names = leaders.map(({ player }, at) =>
    [at > 0 && ", ", at < MOST_NAMED ? h("b", h("bdi", player.name ?? words.say("formerPlayer"))) : "…"]);
  const [before, after] = words.pick("winner", final ? "final" : "provisional", { month: words.date(period), names: "\n" }).split("\n");
  return [before, names, after];
}
