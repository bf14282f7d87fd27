// @ts-check
// Telling the viewer what someone else has changed: that they are removed or excluded, or have become the host.
import { api } from "../../app/account.js";
import { recallAll, remember } from "../../app/storage.js";
import { reload } from "../../router.js";
import { h } from "../../ui/dom.js";
import { keepFresh } from "../../ui/refresh.js";
import { button, linkButton } from "../../ui/widgets.js";
import { moment, playerName } from "../../ui/words.js";
import { seriesHash } from "./addresses.js";
import { currentDate } from "./calendar.js";
import { exclusionNote } from "./exclusion-notes.js";
import { isRecent, ownExclusions } from "./notices.js";
import { overlap, PERIOD_OF, periodName } from "./periods.js";
import { isBuiltIn, isHost, isMainHost, isRemoved } from "./terms.js";

/** @import { Route, Series } from "./frame.js" */

/**
 * Read a route's series, with the periods for which the viewer is excluded from it. The
 * page is built anew when the viewer's rights in it change, or its name or dates do.
 * @param {Route} route
 */
export async function watchedSeries({ id, signal }) {
  async function read() {
    const [series, all] = await Promise.all([
      api.get("/v1/series/{series_id}", { series_id: id }),
      ownExclusions(),
    ]);
    return { ...series, ownExclusions: all.filter(({ series_id }) => series_id === id) };
  }
  const rights = (/** @type {Series} */ series) => JSON.stringify([isRemoved(series), isHost(series), isMainHost(series), series.name_hidden, series.ownExclusions]);
  const terms = (/** @type {Series} */ series) => [series.name, series.host_id, series.cohosts.map(({ id }) => id), series.invite, series.starts_on, series.ends_on, series.ended].join();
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
 * The viewer's exclusion that covers a challenge, if there is one.
 * @param {Series} series
 * @param {string} date
 */
export const exclusionOn = (series, date) =>
  series.ownExclusions.find(({ period }) => period === PERIOD_OF.Month(date) || period === PERIOD_OF.Week(date));

/**
 * What stands above each page of a series, if anything does.
 * @param {Series} series
 * @param {string | null} period The one that the page was asked for.
 */
export function news(series, period) {
  const matters = series.ownExclusions.filter((each) =>
    isRecent(each.at) || (period ? overlap(each.period, period) : each === exclusionOn(series, currentDate(series))));
  return [
    isRemoved(series) && h("section.panel.news", removalNews(series)),
    matters.map((each) =>
      h("section.panel.news", h("h2", `You are excluded for ${periodName(each.period)}`), h("p.lead", exclusionNote(each)))),
    series.name_hidden && h("section.panel.news",
      h("h2", "A host has hidden your name"),
      h("p.lead", "Others see your results here without it, even if you change it. Only a host can show it again.")),
    handOverNews(series),
  ];
}

/** @param {Series} series */
function handOverNews(series) {
  const { handed_over_at: at, handed_over_by: giver } = series;
  if (!isMainHost(series) || !at || !isRecent(at)) return null;
  const event = `${series.id}_${Date.parse(at)}`;
  if (recallAll("hand-overs").includes(event)) return null;
  const dismiss = () => {
    remember("hand-overs", [event, ...recallAll("hand-overs").slice(0, 19)]);
    element.remove();
  };
  const who = giver ? h("bdi", playerName(giver)) : "Someone";
  const element = h("section.panel.news.split",
    h("div", h("h2", "You are now the host"), h("p.lead", who, ` handed this series to you on ${moment(at)}.`)),
    h("div.actions", linkButton("See what you can do", seriesHash(series, "about")), button("Dismiss", dismiss)));
  return element;
}
