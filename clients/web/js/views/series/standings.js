// @ts-check
// The table of a series for a week, a month or all time.
import { api } from "../../app/account.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { keepFresh } from "../../ui/refresh.js";
import { Ranking } from "../ranking.js";
import { seriesHash } from "./addresses.js";
import { addDays, currentDate, dayName, firstDayOf, spanName, weekOf } from "./calendar.js";
import { seriesView } from "./frame.js";
import { isBuiltIn, summary } from "./terms.js";

/** @type {Record<string, (date: string) => string>} The period of each kind that holds a date. */
const PERIOD_OF = { Week: weekOf, Month: (date) => date.slice(0, 7), "All time": () => "all" };

/** @param {string} period */
const kindOf = (period) => (period === "all" ? "All time" : period.includes("W") ? "Week" : "Month");

export const standingsView = seriesView(async (series, { query, signal }) => {
  const now = currentDate(series);
  // A table of one challenge would only repeat its leaderboard.
  const period = query.get("period") ?? (series.period_days === 1 && !series.ends_on ? weekOf(now) : "all");
  const table = new Ranking({
    load: (page) => api.get("/v1/series/{series_id}/standings", { series_id: series.id, period, ...page }),
    columns: {
      Total: (row) => row.total,
      Played: (row) => row.played,
      Won: (row) => row.won,
      Streak: (row) => row.streak,
    },
    empty: "Nobody has finished a challenge in this period.",
    size: 25,
  });
  await table.refresh();
  keepFresh(() => table.refresh(), signal);

  const kind = kindOf(period);
  const hashOf = (/** @type {string} */ other) => `${seriesHash(series, "standings")}?period=${other}`;
  const kinds = Object.entries(PERIOD_OF).map(([name, periodOf]) =>
    h("a", { href: hashOf(periodOf(now)), "aria-current": name === kind && "true" }, name));
  let heading = h("h2", "All time");
  if (period !== "all") {
    const first = firstDayOf(period);
    const [before, after] = [addDays(first, -1), addDays(first, kind === "Week" ? 7 : 31)].map(PERIOD_OF[kind]);
    /** @type {(name: string, other: string, exists: boolean) => Element} */
    const step = (name, other, exists) =>
      exists
        ? h("a.tool", { href: hashOf(other), "aria-label": `The ${name} ${kind.toLowerCase()}` }, icon(name))
        : h("span.tool");
    heading = h("div.period",
      step("previous", before, isBuiltIn(series) || series.starts_on < first),
      h("h2", kind === "Week" ? spanName(first, 7) : dayName(first, { month: "long", year: "numeric" })),
      step("next", after, firstDayOf(after) <= now));
  }
  const note = "The total is cards left, so the lowest leads. A missed challenge counts in full. Wins break ties.";
  const content = h("section.panel.stack",
    { "aria-label": "Standings" },
    h("div.split", heading, h("nav.segments.tabs", { "aria-label": "Period" }, kinds)),
    table.element,
    h("p.note", note));
  return { tab: "standings", lead: summary(series), content };
});
