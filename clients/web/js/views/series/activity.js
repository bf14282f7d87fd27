// @ts-check
// For the host, how many played each challenge of a month, and how many of them had played before.
import { api } from "../../app/account.js";
import { fill, h } from "../../ui/dom.js";
import { explain } from "../../ui/notices.js";
import { select } from "../../ui/select.js";
import { field, panel } from "../../ui/widgets.js";
import { count, dateName } from "../../ui/words.js";
import { addDays, currentDate } from "./calendar.js";
import { PERIOD_OF, periodBefore, periodName } from "./periods.js";
import { csvButton } from "./spreadsheet.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

const ACTIVITY = "/v1/series/{series_id}/activity";
const MOST_LABELS = 8;

/** @param {Schemas["Series"]} series One that has started. */
export function activityPanel(series) {
  const months = [PERIOD_OF.Month(currentDate(series))];
  while (months[0] > PERIOD_OF.Month(series.starts_on)) months.unshift(periodBefore(months[0]));
  const month = select("month", months.reverse().map((each) => [each, periodName(each)]));
  const shown = h("div.stack", h("p.note", { role: "status" }, "Counting…"));

  // The rest of the page does not wait for it, since a large series takes a while to count.
  async function show() {
    const named = { series_id: series.id, period: month.value };
    const content = await api.get(ACTIVITY, named).then(
      (counts) => (counts.players > 0
        ? [chart(series, named.period, counts), h("div.actions", csvButton(ACTIVITY, named))]
        : h("p.empty", "Nobody has played in this month.")),
      (error) => h("p.refusal", explain(error)));
    if (named.period === month.value) fill(shown, content);
  }
  month.onchange = show;
  show();
  return panel("Players", h("div.stack", months.length > 1 && field("Month", month), shown));
}

/**
 * @param {Schemas["Series"]} series
 * @param {string} month
 * @param {Schemas["Activity"]} counts
 */
function chart(series, month, { players, items }) {
  // A challenge that nobody came for was never dealt, and so is missing from the counts.
  const dates = [];
  for (let date = series.starts_on; date <= currentDate(series); date = addDays(date, series.period_days)) {
    if (date.startsWith(month)) dates.push(date);
  }
  const most = Math.max(...items.map(({ started }) => started));
  const every = Math.ceil(dates.length / MOST_LABELS);
  const bars = dates.map((date, at) => {
    const { started = 0, new: fresh = 0, returning = 0 } = items.find((item) => item.date === date) ?? {};
    const label = `${dateName(date)}: ${fresh} new, ${returning} returning`;
    const isLabelled = at % every === 0;
    return h("li", { "aria-label": label, title: label },
      every === 1 && h("b", started || ""),
      fresh > 0 && h("i.new", { "--share": fresh / most }),
      (returning > 0 || fresh === 0) && h("i", { "--share": returning / most }),
      h("span", isLabelled ? Number(date.slice(8)) : "\u00a0"));
  });
  const caption = `${count(players, "player")} in ${periodName(month)}, and ${most} on the busiest day.`;
  return h("figure",
    h("ol.chart.activity", bars),
    h("figcaption.note", h("p", h("span.key.new", "New"), " ", h("span.key", "Returning")), caption));
}
