// @ts-check
// What a series is, in words.
import { session } from "../../app/account.js";
import { h } from "../../ui/dom.js";
import { factList } from "../../ui/facts.js";
import { count, houseRules, playerName, variantName } from "../../ui/words.js";
import { rulesName } from "../verdict.js";
import { dayName, hasStarted, isCalledOff } from "./calendar.js";
import { zoneName } from "./zones.js";

/** @typedef {import("../../fairdeal/index.js").Schemas["Series"]} Series */

/** @param {Series} series */
export const isBuiltIn = (series) => series.tz === null;

/** @param {Series} series */
export const isMainHost = (series) => series.host_id === session.player?.id;

/** @param {Series} series */
export const isHost = (series) => isMainHost(series) || series.standing === "cohost";

/** @param {Series} series */
export const isInside = (series) => series.joined || isHost(series);

/** @param {Series} series */
export const isRemoved = (series) => series.standing === "removed";

/** @param {number} best */
export const bestText = (best) => `Only each player’s best ${best === 1 ? "score counts" : `${count(best, "score")} count`} in a table`;

/** @param {number} days */
export const rhythm = (days) => ({ 1: "every day", 7: "every week" })[days] ?? `every ${days} days`;

/** @param {Series} series */
export function summary(series) {
  const rules = [...houseRules(series), series.difficulty && `${series.difficulty} deals`, series.own_shuffle && "own shuffles"].filter(Boolean);
  return [`${variantName(series.variant)} ${rhythm(series.period_days)}`, ...rules].join(" · ");
}

/** @param {Series} series */
export function termsList(series) {
  const day = (/** @type {string} */ date) => dayName(date, { dateStyle: "long" });
  const midnight = series.tz ? `midnight in ${zoneName(series.tz)}` : "your own midnight";
  const kind = series.difficulty ?? (!series.own_shuffle && "winnable");
  const facts = {
    Game: `${variantName(series.variant)} · ${rulesName(series)}`,
    Deals: `A new ${kind ? `${kind} ` : ""}one ${rhythm(series.period_days)}, at ${midnight}`,
    Cards: series.own_shuffle
      ? "Everyone gets the same face-up cards, and the hidden ones in an order of their own. Not every shuffle can be won"
      : "The same for everyone",
    Scores: series.best ? bestText(series.best) : "Every challenge counts in a table",
    Unfinished: `A game that is still open at the close counts ${series.place_expired ? "as it stands" : "as missed"}`,
    [hasStarted(series) ? "Started" : "Starts"]: !isBuiltIn(series) && !isCalledOff(series) && day(series.starts_on),
    [isCalledOff(series) ? "Called off" : series.ended ? "Ended" : "Ends"]: series.ends_on && day(series.ends_on),
    Host: series.host ? h("bdi", playerName(series.host)) : "This server’s operator",
    "Co-hosts": series.cohosts.length > 0 && series.cohosts.map(({ name }, at) => [at > 0 && ", ", h("bdi", name ?? "a player")]),
    "Open to": series.invite_only ? "Those who are invited" : series.public ? "Everyone" : "Anyone with the link",
  };
  return factList(facts);
}
