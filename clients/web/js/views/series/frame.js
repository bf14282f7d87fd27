// @ts-check
// What every page of a series has: its name, its tabs, and the way to the viewer's other series.
import { api, session } from "../../app/account.js";
import { variants } from "../../app/catalogue.js";
import { h } from "../../ui/dom.js";
import { seriesHash } from "./addresses.js";
import { doorway } from "./door.js";
import { news, watchedSeries } from "./news.js";
import { seriesRemovedFrom } from "./notices.js";
import { isBuiltIn, isHost, isInside } from "./terms.js";

/** @import { Schemas } from "../../fairdeal/index.js" */
/** @typedef {Schemas["Series"] & {ownExclusions: Schemas["PeriodExclusion"][]}} Series */
/** @typedef {{id: string, date?: string, player?: string, query: URLSearchParams, signal: AbortSignal}} Route */
/** @typedef {{tab: string, lead?: unknown, content: unknown}} Page */

const MOST_IN_STRIP = 6;

/**
 * Make a view of one page of a series. Whoever may not see the page is shown the way in.
 * @param {(series: Series, route: Route) => Promise<Page>} build
 */
export function seriesView(build) {
  /** @param {Route} route */
  return async (route) => {
    const series = await watchedSeries(route);
    if (!isInside(series) && (series.invite_only || route.query.has("invite"))) return doorway(series, route);
    const [{ tab, lead, content }, others] = await Promise.all([build(series, route), strip(series)]);
    const title = h("div", h("h1", h("bdi", series.name)), h("p.lead", lead));
    return h("div.page.series", { "data-series": series.id },
      others, h("header.split", title, tabs(series, tab)), news(series, route.query.get("period")), content);
  };
}

/** @param {Series} current */
async function strip(current) {
  const joined = session.player ? (await Promise.all([api.all("/v1/me/series", { limit: 200 }), seriesRemovedFrom()])).flat() : [];
  const running = joined.filter((series) => !isBuiltIn(series) && !series.ended).slice(0, MOST_IN_STRIP);
  /** @type {{id: string, name: string}[]} */
  const listed = [...variants, ...running];
  if (!listed.some(({ id }) => id === current.id)) listed.push(current);
  const links = listed.map((series) =>
    h("a", { href: seriesHash(series), "aria-current": series.id === current.id && "true" }, h("bdi", series.name)));
  return h("nav.strip", { "aria-label": "Series" }, links, h("a.more", { href: "#/series" }, "Find or host a series"));
}

/**
 * @param {Series} series
 * @param {string} current
 */
function tabs(series, current) {
  const pages = {
    "": series.period_days === 1 && !series.ended ? "Today" : "Latest",
    standings: "Standings",
    archive: "Archive",
    about: isHost(series) ? "Manage" : "About",
  };
  const links = Object.entries(pages).map(([page, label]) =>
    h("a", { href: seriesHash(series, page), "aria-current": page === current && "page" }, label));
  return h("nav.segments.tabs", { "aria-label": "Pages of this series" }, links);
}
