// @ts-check
// The way into a series: its invitation, and what those without one see.
import { api } from "../../app/account.js";
import { go } from "../../router.js";
import { h } from "../../ui/dom.js";
import { form, linkButton } from "../../ui/widgets.js";
import { seriesHash } from "./addresses.js";
import { removalNews, watchedSeries } from "./news.js";
import { nameField, withOwnName } from "./own-name.js";
import { isInside, isRemoved, summary, termsList } from "./terms.js";

/** @import { Route, Series } from "./frame.js" */

/** @param {Route} route */
export async function invitationView(route) {
  const series = await watchedSeries(route);
  return isInside(series) ? seriesHash(series) : doorway(series, route);
}

/**
 * @param {Series} series
 * @param {Route} route
 */
export function doorway(series, route) {
  return h("div.page.narrow", { "data-series": series.id },
    h("header", h("h1", h("bdi", series.name)), h("p.lead", summary(series))),
    h("section.panel.stack.door", wayIn(series, route)),
    h("section.panel", termsList(series)));
}

/**
 * @param {Series} series
 * @param {Route} route
 */
function wayIn(series, { query, signal }) {
  const others = linkButton("Other series", "#/series");
  if (isRemoved(series)) {
    return [removalNews(series), h("div.actions", !series.invite_only && linkButton("See the boards", seriesHash(series)), others)];
  }
  // Chat programs take the full stop after a link for a part of it.
  const invite = query.get("invite")?.match(/^[\w-]+/)?.[0];
  if (!invite && series.invite_only) {
    return [
      h("h2", "For members only"),
      h("p.lead", "Ask its host for an invitation. If you joined on another device, bring your account over."),
      h("div.actions", linkButton("Your account", "#/me"), others),
    ];
  }

  /** @param {FormData} data */
  async function join(data) {
    await withOwnName(data, () => api.post("/v1/series/{series_id}/join", { series_id: series.id, body: { invite } }));
    if (!signal.aborted) go(seriesHash(series));
  }
  return [h("h2", "You are invited"), form(nameField("Your name on the leaderboard"), "Join", join)];
}
