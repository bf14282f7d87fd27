// @ts-check
// What quick matches say of a player's strength: the table of the best, and the player's own ratings.
import { api, session } from "../app/account.js";
import { variants } from "../app/catalogue.js";
import { h } from "../ui/dom.js";
import { keepFresh } from "../ui/refresh.js";
import { button, panel } from "../ui/widgets.js";
import { count, variantName } from "../ui/words.js";
import { findOpponent, resumeWaiting } from "./quick-match.js";
import { Ranking } from "./ranking.js";

/** @import { Schemas } from "../fairdeal/index.js" */

const OPPONENTS_TO_BE_LISTED = 5;
const MEANING = "A rating starts at 1500 and moves with each quick match. The ± is how unsure it still is.";

export const ratingsHash = (/** @type {string} */ variant) => `#/ratings/${variant}`;

/** @param {{variant?: Schemas["Rating"]["variant"], signal: AbortSignal}} route */
export async function ratingsView({ variant = /** @type {Schemas["Rating"]["variant"]} */ (variants[0].id), signal }) {
  const table = new Ranking({
    load: (query) => api.get("/v1/ratings/{variant}", { variant, ...query }),
    columns: {
      Rating: (row) => Math.round(row.rating),
      "±": (row) => Math.round(row.deviation),
      Matches: (row) => row.matches,
    },
    empty: `Nobody has met ${OPPONENTS_TO_BE_LISTED} opponents yet.`,
    size: 25,
  });
  await table.refresh();
  keepFresh(() => table.refresh(), signal);
  resumeWaiting(signal);

  const own = (await ownRatings()).find((rating) => rating.variant === variant);
  const games = variants.map(({ id, name }) =>
    h("a", { href: ratingsHash(id), "aria-current": id === variant && "page" }, name));
  const title = h("div", h("h1", "The best players"), h("p.lead", `${variantName(variant)}, by rating`));
  return h("div.page.narrow",
    h("header.split", title, h("nav.segments.tabs", { "aria-label": "Game" }, games)),
    h("section.panel.stack",
      { "aria-label": "Ratings" },
      table.element,
      own && !table.mine && h("p", `Your rating is ${Math.round(own.rating)}. ${wayToTheTable(own)}.`),
      h("p.note", `${MEANING} A player is listed after meeting ${OPPONENTS_TO_BE_LISTED} different opponents.`),
      h("div.actions", button("Play someone now", () => findOpponent(variant, signal), "primary"))));
}

export async function ratingsPanel() {
  const ratings = await ownRatings();
  const none = h("p.empty", "None yet. A ", h("a.link", { href: "#/matches" }, "quick match"), " earns you one.");
  return panel("Ratings", ratings.length ? [h("ul.rows", ratings.map(ratingRow)), h("p.note", MEANING)] : none);
}

async function ownRatings() {
  return session.player ? (await api.get("/v1/players/{player_id}", { player_id: session.player.id })).ratings : [];
}

/** @param {Schemas["Rating"]} own */
function ratingRow(own) {
  const facts = [`${own.matches} ${own.matches === 1 ? "match" : "matches"}`, wayToTheTable(own)];
  return h("li",
    h("a",
      { href: ratingsHash(own.variant) },
      h("span", variantName(own.variant), h("small", facts.join(" · "))),
      h("span.result", h("b", Math.round(own.rating)), h("small", `± ${Math.round(own.deviation)}`))));
}

/** @param {Schemas["Rating"]} own */
function wayToTheTable({ opponents }) {
  const lacking = OPPONENTS_TO_BE_LISTED - opponents;
  return lacking > 0 ? `Meet ${count(lacking, "more opponent")} to be listed` : "See the table";
}
