// @ts-check
// The table of a series for a week, a month or all time.
import { api } from "../../app/account.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { keepFresh } from "../../ui/refresh.js";
import { button } from "../../ui/widgets.js";
import { Ranking } from "../ranking.js";
import { seriesHash } from "./addresses.js";
import { currentDate, firstDayOf } from "./calendar.js";
import { proofPanel } from "./certificate.js";
import { seriesView } from "./frame.js";
import { changeablePeriods, PeriodExclusions } from "./period-exclusions.js";
import { kindOf, PERIOD_OF, periodAfter, periodBefore, periodName } from "./periods.js";
import { csvButton } from "./spreadsheet.js";
import { bestText, isBuiltIn, isHost, summary } from "./terms.js";
import { tableWinner } from "./winners.js";

/** @import { Schemas } from "../../fairdeal/index.js" */
/** @typedef {Schemas["Series"]} Series */

const STANDINGS = "/v1/series/{series_id}/standings";

export const standingsView = seriesView(async (series, { query, signal }) => {
  const asked = query.get("period");
  const period = asked ?? (await openingPeriod(series));
  const named = { series_id: series.id, period };
  const exclusions = isHost(series) ? new PeriodExclusions(series, period, () => refresh()) : null;
  const mayExclude = exclusions && changeablePeriods(series).some((each) => period === each || period === "all");

  /** @type {Schemas["SeriesStandingPage"]} */
  let top;
  const table = new Ranking({
    async load(page) {
      const found = await api.get(STANDINGS, { ...named, ...page });
      if (!page.cursor && !page.around) top = found;
      return found;
    },
    columns: {
      Total: (row) => row.total,
      Played: (row) => row.played,
      Won: (row) => row.won,
      Streak: (row) => row.streak,
    },
    note: (row) => row.to_play > 0 && `${row.scored} scored, ${row.to_play}\u00a0to\u00a0play`,
    action: mayExclude ? (row) => button("Exclude", () => exclusions.ask(row.player), "small") : undefined,
    empty: "Nobody has a place in this table.",
    size: 25,
  });
  const [winner, note, proof] = [h("div.stack"), h("p.note"), h("div.stack")];
  const saving = h("div.actions", csvButton(STANDINGS, named));

  async function refresh() {
    await table.refresh();
    fill(winner, top.closed && tableWinner(top));
    fill(note, explanation(series, top));
    fill(proof, top.closed && top.challenges > 0 && proofPanel(series, period));
    saving.hidden = top.items.length === 0;
  }
  await Promise.all([refresh(), exclusions?.refresh()]);
  keepFresh(refresh, signal);

  const kind = kindOf(period);
  const isEarlier = !asked && period !== PERIOD_OF[kind](currentDate(series));
  const standings = h("section.panel.stack",
    { "aria-label": "Standings" },
    h("div.split", heading(series, period), kindTabs(series, kind)),
    isEarlier && h("p.note", `Nobody has a place this ${kind.toLowerCase()} yet, so here is the one before.`),
    winner,
    table.element,
    note,
    saving);
  return { tab: "standings", lead: summary(series), content: [standings, exclusions?.element, proof] };
});

/**
 * The table to show when none is asked for: the present one, or the one before while that is empty.
 * @param {Series} series
 */
async function openingPeriod(series) {
  // A week's table of one challenge would only repeat its leaderboard.
  if (series.period_days > 1 || series.ends_on) return "all";
  const present = PERIOD_OF[series.own_shuffle || series.best ? "Month" : "Week"](currentDate(series));
  const periods = [present, periodBefore(present)];
  const tops = await Promise.all(periods.map((period) => api.get(STANDINGS, { series_id: series.id, period, limit: 1 })));
  return periods.find((_, at) => tops[at].items.length > 0) ?? present;
}

/**
 * @param {Series} series
 * @param {Schemas["SeriesStandingPage"]} table
 */
function explanation(series, table) {
  return [
    "The total is cards left, so the lowest leads. Wins break ties.",
    series.best && `${bestText(series.best)}.`,
    "A missed challenge counts in full.",
    !table.closed && "So does one that is still to play, until it is played.",
  ].filter(Boolean).join(" ");
}

/** @type {(series: Series, period: string) => string} */
const tableHash = (series, period) => `${seriesHash(series, "standings")}?period=${period}`;

/**
 * @param {Series} series
 * @param {string} shown
 */
function kindTabs(series, shown) {
  const links = Object.entries(PERIOD_OF).map(([kind, periodOf]) =>
    h("a", { href: tableHash(series, periodOf(currentDate(series))), "aria-current": kind === shown && "true" }, kind));
  return h("nav.segments.tabs", { "aria-label": "Period" }, links);
}

/**
 * @param {Series} series
 * @param {string} period
 */
function heading(series, period) {
  const title = h("h2", periodName(period));
  if (period === "all") return title;
  /** @type {(name: string, other: string, exists: boolean) => Element} */
  const step = (name, other, exists) =>
    exists
      ? h("a.tool", { href: tableHash(series, other), "aria-label": `The ${name} ${kindOf(period).toLowerCase()}` }, icon(name))
      : h("span.tool");
  return h("div.period",
    step("previous", periodBefore(period), isBuiltIn(series) || series.starts_on < firstDayOf(period)),
    title,
    step("next", periodAfter(period), firstDayOf(periodAfter(period)) <= currentDate(series)));
}
