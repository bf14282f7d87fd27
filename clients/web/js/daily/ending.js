// @ts-check
// What follows an attempt: its place in the day's spread, the player's record, and the time to the next challenge.
import { button, countdown } from "../table/panels.js";
import { addDays } from "../ui/dates.js";
import { fill, h } from "../ui/dom.js";
import { stat } from "../ui/figures.js";
import { keepFresh } from "../ui/refresh.js";
import { attemptOn } from "./results.js";
import { scoreChart } from "./score-chart.js";
import { factsOf, lineToShare, shareResult } from "./sharing.js";

/** @import { Schemas } from "../fairdeal/index.js" */
/** @import { Host } from "./results.js" */

const REFRESH_MS = 30_000;

/**
 * The line can be shared at once. The rest fills in when it comes, and follows the day's later finishers.
 * @param {Host} host
 * @param {Schemas["Game"]} game
 * @param {object} page
 * @param {string} page.link
 * @param {() => unknown} page.showNext Goes to the challenge that is running.
 * @param {Schemas["Series"]} [page.series] If it has been read already.
 */
export function attemptEnding(host, game, { link, showNext, series }) {
  const { words, signal } = host;
  const [series_id, date] = [String(game.series_id), String(game.series_date)];
  const [standing, figures, next] = [h("p.standing", { part: "standing" }), h("div.result-line"), h("p.lead")];
  const unnamed = { name: words.pick("variants", game.variant), period_days: 1 };
  const share = shareResult(words, { series: series ?? unnamed, game }, link);
  const details = h("div.result-line", standing, figures, next);
  /** @type {string | null} The spread that the rank on show was read for. */
  let shownFor = null;

  async function refresh() {
    series ??= await host.look("/v1/series/{series_id}", { series_id });
    const challenge = await host.look("/v1/series/{series_id}/challenges/{date}", { series_id, date });
    const spread = JSON.stringify(challenge.scores);
    if (spread !== shownFor) {
      const results = await host.results(series_id, date.slice(0, 7));
      const { rank, finishers } = attemptOn(results, date) ?? {};
      const result = { series, game, rank, finishers, streak: results?.streak.current };
      fill(standing, factsOf(words, result).join(" · "));
      share.dataset.line = lineToShare(words, result, link);
      // A cache may give a spread from just before this attempt ended.
      const isMissing = rank && !challenge.scores.some(({ score }) => score === game.score);
      const scores = isMissing ? [...challenge.scores, { score: game.score, count: 1 }] : challenge.scores;
      fill(figures, scores.length > 0 && scoreChart(words, scores, rank ? game.score : null), results && record(words, results));
      shownFor = (finishers ?? Infinity) < challenge.finishers ? null : spread;
    }
    showWait(series, challenge);
  }

  /** @type {(series: Schemas["Series"], challenge: Schemas["Challenge"]) => void} */
  function showWait({ tz, period_days, ends_on }, { closes_at }) {
    const nextDate = addDays(date, period_days);
    // A daily has no zone, and turns over at the player's own midnight.
    const opensAt = Date.parse(tz === null ? `${nextDate}T00:00` : closes_at);
    if (ends_on && ends_on < nextDate) fill(next, words.pick("next", "none"));
    else if (opensAt <= host.api.now()) fill(next, button(words.pick("next", "open"), showNext, "primary"));
    else if (!next.firstChild) next.append(countdown(host, words.pick("next", "wait", { time: "\n" }), opensAt));
  }

  async function load() {
    try {
      await refresh();
    } catch (error) {
      fill(standing, words.refusal(error), " ", button(words.say("tryAgain"), load, "small"));
    }
  }

  load();
  keepFresh(refresh, signal, REFRESH_MS, details);
  const playAnother = () => host.practise({ variant: game.variant, options: game.options, winnable: true });
  return { details, actions: [share, button(words.say("another"), playAnother)] };
}

/** @type {(words: Host["words"], results: import("./results.js").Results) => HTMLElement} */
function record(words, { played, won, streak }) {
  const figures = Object.entries({ played, won, longest: streak.longest });
  return h("dl.stats", figures.map(([name, value]) => stat(words.pick("headings", name), value)));
}
