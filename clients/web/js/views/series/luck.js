// @ts-check
// A member's luck beside their pace, for the host. A player who has scouted a deal looks lucky.
import { api } from "../../app/account.js";
import { variantOf } from "../../app/catalogue.js";
import { h } from "../../ui/dom.js";
import { explain } from "../../ui/notices.js";
import { button, dataTable, nameTag, openDialog } from "../../ui/widgets.js";
import { count, dateName } from "../../ui/words.js";
import { tenths } from "../judgement.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

const LUCK = "Luck is how many cards the stock saved them, beyond what their moves could expect.";
const SCOUTING = "Whoever knows the hidden cards seems lucky, but luck is a reason to look at their games, not proof. "
  + "On easy and medium deals it tells little, since honest players often win those too.";
const OWN_SHUFFLES = "With own shuffles nobody can know the hidden cards, so luck is no sign of cheating.";
const COPYING = "Their play is the adviser’s in several of these games, so a program may be advising them.";

/**
 * Null for a game that has no review, and so no measure of luck.
 * @param {Schemas["Series"]} series
 * @param {Schemas["PlayerName"]} player
 */
export function luckButton(series, player) {
  return variantOf(series.variant)?.has_review ? button("Luck", () => openLuck(series, player)) : null;
}

/**
 * @param {Schemas["Series"]} series
 * @param {Schemas["PlayerName"]} player
 */
async function openLuck(series, player) {
  const found = h("div.stack", { role: "status" }, h("p.note", "Reviewing their games…"));
  const dialog = openDialog("Luck and pace", h("div.stack.luck", h("p", nameTag(player)), found));
  const wait = new AbortController();
  dialog.addEventListener("close", () => wait.abort());
  try {
    const named = { series_id: series.id, player_id: player.id };
    const luck = await api.get("/v1/series/{series_id}/members/{player_id}/luck", named, { signal: wait.signal });
    found.replaceChildren(...report(series, luck));
  } catch (error) {
    if (!wait.signal.aborted) found.replaceChildren(h("p.refusal", explain(error)));
  }
}

/**
 * @param {Schemas["Series"]} series
 * @param {Schemas["MemberLuck"]} luck
 */
function report(series, luck) {
  const { games, mean_luck: mean, mean_cost: cost } = luck;
  if (mean === null) return [h("p.lead", "They have played no challenge that has closed yet.")];
  const rows = games.map(({ date, game_id: id, score, luck: cards, median_move_ms: pace }) =>
    h("tr",
      h("th", { scope: "row" }, h("a.link", { href: `#/replay/${id}` }, dateName(date))),
      h("td", score),
      h("td.total", signed(cards ?? 0)),
      h("td", pace === null ? "–" : `${tenths(pace / 1000)} s`)));
  return [
    h("p", `Their luck averages ${signed(mean)} cards over ${count(games.length, "game")}.`),
    h(luck.stands_out_for === "luck" ? "p.warning" : "p", series.own_shuffle ? OWN_SHUFFLES : comparison(luck)),
    cost !== null && h("p", `Their moves cost ${tenths(cost)} cards a game against the server’s adviser.`),
    luck.stands_out_for === "adviser" && h("p.warning", COPYING),
    dataTable(["Challenge", "Left", "Luck", "Each move"], rows),
    h("p.note", LUCK, !series.own_shuffle && ` ${SCOUTING}`),
  ].filter(Boolean);
}

/** @param {Schemas["MemberLuck"]} luck */
function comparison({ threshold, mean_luck: mean, honest_share: share }) {
  if (threshold === null) return "Honest players’ luck is not measured for a host’s own deals, or for other rules.";
  const honest = `About 1 honest player in ${Math.round(1 / share)} passes ${signed(threshold)} by chance.`;
  const standsOut = Number(mean) > threshold;
  return [h("b", standsOut ? "That stands out. " : "That does not stand out. "), honest];
}

/** @param {number} cards */
function signed(cards) {
  const size = tenths(Math.abs(cards));
  return Number(size) === 0 ? size : `${cards < 0 ? "−" : "+"}${size}`;
}
