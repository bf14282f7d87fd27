// @ts-check
// The way into a series: its invitation, and what those without one see.
import { api, rename, session } from "../../app/account.js";
import { go } from "../../router.js";
import { h } from "../../ui/dom.js";
import { field, form, linkButton } from "../../ui/widgets.js";
import { seriesHash } from "./addresses.js";
import { isHost, summary, termsList } from "./terms.js";

/** @import { Route } from "./frame.js" */

/** @param {Route} route */
export async function invitationView(route) {
  const series = await api.get("/v1/series/{series_id}", { series_id: route.id });
  return series.joined || isHost(series) ? seriesHash(series) : doorway(series, route);
}

/**
 * @param {import("./frame.js").Series} series
 * @param {Route} route
 */
export function doorway(series, { query, signal }) {
  // Chat programs take the full stop after a link for a part of it.
  const invite = query.get("invite")?.match(/^[\w-]+/)?.[0];
  const name = h("input", { name: "name", value: session.player?.name, required: true, autocomplete: "nickname" });

  /** @param {FormData} data */
  async function join(data) {
    const chosen = String(data.get("name")).trim();
    if (chosen !== session.player?.name) await rename(chosen);
    await api.post("/v1/series/{series_id}/join", { series_id: series.id, body: { invite } });
    if (!signal.aborted) go(seriesHash(series));
  }

  const way =
    invite || !series.invite_only
      ? [h("h2", "You are invited"), form(field("Your name on the leaderboard", name), "Join", join)]
      : [
          h("h2", "For members only"),
          h("p.lead", "Ask its host for an invitation. If you joined on another device, bring your account over."),
          h("div.actions", linkButton("Your account", "#/me"), linkButton("Other series", "#/series")),
        ];
  return h("div.page.narrow",
    h("header", h("h1", h("bdi", series.name)), h("p.lead", summary(series))),
    h("section.panel.stack.door", way),
    h("section.panel", termsList(series)));
}
