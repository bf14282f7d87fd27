// @ts-check
// The first ten of a table side by side, for a host who is about to name a winner.
import { api } from "../../app/account.js";
import { variantOf } from "../../app/catalogue.js";
import { fill, h } from "../../ui/dom.js";
import { explain } from "../../ui/notices.js";
import { dataTable, openDialog } from "../../ui/widgets.js";
import { tenths } from "../judgement.js";
import { nameTagAmong } from "../namesakes.js";
import { playerHash } from "./addresses.js";
import { periodName } from "./periods.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

const PACE = "Pace is the usual wait before a move, in each player’s last seven games of the period. ";
const COST = "Cost is the cards that their moves lose in a game against the server’s adviser, so near 0 they play as it does. ";
const FLAGS = { adviser: "Plays as the adviser does", luck: "Unusually lucky" };
const CAUTION = "None of this is proof: look at a player’s games before you exclude them.";

/**
 * @param {Schemas["Series"]} series
 * @param {string} period
 */
export async function openContenders(series, period) {
  const named = { series_id: series.id, period };
  const { items } = await api.get("/v1/series/{series_id}/standings", { ...named, limit: 10 });
  const [tag, hasCost] = [nameTagAmong(items), variantOf(series.variant)?.has_review];
  const rows = items.map(({ rank, player, played }) => {
    const [flag, pace, cost] = [h("small"), h("td", "…"), h("td", "…")];
    const name = h("th", { scope: "row" }, h("a", { href: playerHash(series, player.id, period) }, tag(player)), flag);
    return { player, flag, pace, cost, element: h("tr", h("td", rank), name, h("td", played), pace, hasCost && cost) };
  });
  const status = h("p.note", { role: "status" }, "Reviewing their games…");
  const dialog = openDialog(`The first ten: ${periodName(period)}`, h("div.stack.contenders",
    dataTable(["#", "Player", "Played", "Pace", ...(hasCost ? ["Cost"] : [])], rows.map(({ element }) => element)),
    status));
  const shown = new AbortController();
  dialog.addEventListener("close", () => shown.abort());

  try {
    // One player at a time, since each may keep the server's adviser busy.
    for (const { player, flag, pace, cost } of rows) {
      const found = await api.get("/v1/series/{series_id}/members/{player_id}/luck", { ...named, player_id: player.id }, { signal: shown.signal });
      const paces = found.games.flatMap(({ median_move_ms: ms }) => ms ?? []).sort((one, other) => one - other);
      fill(pace, paces.length > 0 ? `${tenths(paces[Math.floor(paces.length / 2)] / 1000)} s` : "–");
      fill(cost, found.mean_cost === null ? "–" : tenths(found.mean_cost));
      fill(flag, found.stands_out_for && h("span.exclusion", FLAGS[found.stands_out_for]));
    }
    fill(status, PACE, hasCost && COST, CAUTION);
  } catch (error) {
    if (!shown.signal.aborted) fill(status, h("span.refusal", explain(error)));
  }
}
