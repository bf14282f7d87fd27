// @ts-check
// What a series is, in words.
import { session } from "../../app/account.js";
import { h } from "../../ui/dom.js";
import { factList } from "../../ui/facts.js";
import { houseRules, playerName, variantName } from "../../ui/words.js";
import { rulesName } from "../verdict.js";
import { dayName, hasStarted } from "./calendar.js";

/** @typedef {import("../../fairdeal/index.js").Schemas["Series"]} Series */

/** @param {Series} series */
export const isBuiltIn = (series) => series.tz === null;

/** @param {Series} series */
export const isHost = (series) => series.host_id === session.player?.id;

/** @param {number} days */
export const rhythm = (days) => ({ 1: "every day", 7: "every week" })[days] ?? `every ${days} days`;

/** @param {Series} series */
export function summary(series) {
  const rules = [...houseRules(series), series.difficulty && `${series.difficulty} deals`].filter(Boolean);
  return [`${variantName(series.variant)} ${rhythm(series.period_days)}`, ...rules].join(" · ");
}

/** @param {Series} series */
export function termsList(series) {
  const day = (/** @type {string} */ date) => dayName(date, { dateStyle: "long" });
  const midnight = series.tz ? `midnight in ${series.tz.replaceAll("_", " ")}` : "your own midnight";
  const facts = {
    Game: `${variantName(series.variant)} · ${rulesName(series)}`,
    Deals: `A new ${series.difficulty ?? "winnable"} one ${rhythm(series.period_days)}, at ${midnight}`,
    [hasStarted(series) ? "Started" : "Starts"]: !isBuiltIn(series) && day(series.starts_on),
    [series.ended ? "Ended" : "Ends"]: series.ends_on && day(series.ends_on),
    Host: series.host ? h("bdi", playerName(series.host)) : "This server’s operator",
    "Open to": series.invite_only ? "Those who are invited" : series.public ? "Everyone" : "Anyone with the link",
  };
  return factList(facts);
}
