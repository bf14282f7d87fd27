// @ts-check
// Who was excluded and why, in words.
import { h } from "../../ui/dom.js";
import { count, dateName } from "../../ui/words.js";

/** @typedef {Pick<import("../../fairdeal/index.js").Schemas["Exclusion"], "by" | "reason">} Grounds */

const EXCLUDERS = { host: "by the host", admin: "by the operator", ban: "by a ban", dealer: "as the dealer’s own" };

/** @param {Grounds} exclusion */
export function exclusionNote({ by, reason }) {
  return h("span.exclusion", `Excluded ${EXCLUDERS[by]}`, reason ? [": ", h("bdi", reason)] : ".");
}

/**
 * A row for each player and reason, however many attempts it covers.
 * @template {Grounds & {player_id: string, date: string}} Excluded
 * @param {Excluded[]} attempts
 * @param {(first: Excluded) => unknown} who
 */
export function exclusionRows(attempts, who) {
  /** @type {Map<string, Excluded[]>} */
  const groups = new Map();
  for (const each of attempts) {
    const key = [each.player_id, each.by, each.reason].join(" ");
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  return [...groups.values()].map((group) => {
    const dates = group.map(({ date }) => date).sort();
    const span = [...new Set([dates[0], dates[dates.length - 1]])].map((date) => dateName(date)).join(" to ");
    return h("li", h("div", h("div",
      who(group[0]), h("small", `${count(group.length, "attempt")}, ${span}`), h("small", exclusionNote(group[0])))));
  });
}
