// @ts-check
// Telling the viewer what someone else has changed: that they are removed, or have become the host.
import { api } from "../../app/account.js";
import { serverNow } from "../../app/server.js";
import { recallAll, remember } from "../../app/storage.js";
import { reload } from "../../router.js";
import { h } from "../../ui/dom.js";
import { keepFresh } from "../../ui/refresh.js";
import { button, linkButton } from "../../ui/widgets.js";
import { moment } from "../../ui/words.js";
import { seriesHash } from "./addresses.js";
import { DAY_MS } from "./calendar.js";
import { isBuiltIn, isHost, isRemoved } from "./terms.js";

/** @import { Route, Series } from "./frame.js" */

const NEWS_FOR_MS = 31 * DAY_MS;

/**
 * Read a route's series. The page is built anew when the viewer's rights in it change, or its name or dates do.
 * @param {Route} route
 */
export async function watchedSeries({ id, signal }) {
  const read = () => api.get("/v1/series/{series_id}", { series_id: id });
  const rights = (/** @type {Series} */ series) => `${isRemoved(series)} ${isHost(series)}`;
  const terms = (/** @type {Series} */ series) => [series.name, series.host_id, series.starts_on, series.ends_on, series.ended].join();
  const first = await read();
  const check = async () => {
    const latest = await read();
    const isTyping = document.querySelector("dialog[open], main form:focus-within");
    const isStale = rights(latest) !== rights(first) || (terms(latest) !== terms(first) && !isTyping);
    if (isStale && !signal.aborted) reload();
  };
  if (!isBuiltIn(first)) keepFresh(check, signal);
  return first;
}

/** @param {Series} series */
export function removalNews(series) {
  const loss = series.invite_only ? "see its boards or start an attempt" : "start an attempt";
  return h("div",
    h("h2", "The host removed you"),
    h("p.lead", `You cannot ${loss} until they admit you again. An invitation will not let you back in.`));
}

/**
 * What stands above each page of a series, if anything does.
 * @param {Series} series
 */
export function news(series) {
  if (isRemoved(series)) return h("section.panel.news", removalNews(series));
  const { handed_over_at: at } = series;
  if (!isHost(series) || !at || serverNow() > Date.parse(at) + NEWS_FOR_MS) return null;
  const event = `${series.id}_${Date.parse(at)}`;
  if (recallAll("hand-overs").includes(event)) return null;
  const dismiss = () => {
    remember("hand-overs", [event, ...recallAll("hand-overs").slice(0, 19)]);
    element.remove();
  };
  const element = h("section.panel.news.split",
    h("div", h("h2", "You are now the host"), h("p.lead", `Someone handed this series to you on ${moment(at)}.`)),
    h("div.actions", linkButton("See what you can do", seriesHash(series, "about")), button("Dismiss", dismiss)));
  return element;
}
