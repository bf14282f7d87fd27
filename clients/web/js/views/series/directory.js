// @ts-check
// Finding a series, and hosting one.
import { api, session } from "../../app/account.js";
import { h } from "../../ui/dom.js";
import { Pager } from "../../ui/pager.js";
import { panel } from "../../ui/widgets.js";
import { seriesHash } from "./addresses.js";
import { hostForm } from "./new-series.js";
import { seriesRemovedFrom } from "./notices.js";
import { isBuiltIn, isHost, isMainHost, isRemoved, summary } from "./terms.js";

/** @typedef {import("../../fairdeal/index.js").Schemas["Series"]} Series */

/** @param {{signal: AbortSignal}} route */
export async function directoryView({ signal }) {
  const [mine, listed] = [seriesList("/v1/me/series", ""), seriesList("/v1/series", "None is listed.")];
  const [removed] = await Promise.all([seriesRemovedFrom(), session.player && mine.refresh(), listed.refresh()]);
  const own = [mine.items.length > 0 && mine.element, removed.length > 0 && h("div.pager", h("ul.rows", removed.map(seriesRow)))];
  const lead = "A series is a run of challenges with its own rules, clock and leaderboards. Anyone can host one.";
  return h("div.page",
    h("header", h("h1", "Series"), h("p.lead", lead)),
    h("div.halves",
      h("div.stack", own.some(Boolean) && panel("Your series", own), panel("Open to all", listed.element)),
      panel("Host a series", hostForm(signal))));
}

/**
 * @param {"/v1/series" | "/v1/me/series"} path
 * @param {string} empty
 */
function seriesList(path, empty) {
  return new Pager({
    load: (query) => api.get(path, query),
    draw: (rows) => (rows.length ? h("ul.rows", rows.map(seriesRow)) : h("p.empty", empty)),
  });
}

/** @param {Series} series */
function seriesRow(series) {
  const badge = isRemoved(series) ? "Removed" : series.ended ? "Ended" : isHost(series) ? (isMainHost(series) ? "Host" : "Co-host") : isBuiltIn(series) && "Built in";
  const about = h("span", h("bdi", series.name), h("small", summary(series)));
  return h("li", h("a", { href: seriesHash(series) }, about, badge && h("span.badge", badge)));
}
