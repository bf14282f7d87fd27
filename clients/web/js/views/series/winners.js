// @ts-check
// Naming who won a table, or the challenge before the one that is running.
import { api } from "../../app/account.js";
import { h } from "../../ui/dom.js";
import { count, dateName, moment } from "../../ui/words.js";
import { nameTagAmong } from "../namesakes.js";
import { seriesHash } from "./addresses.js";
import { addDays, currentDate } from "./calendar.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

const MOST_NAMED = 3;

/**
 * Those who share the first rank, by name.
 * @template {{rank: number, player: Schemas["PlayerName"]}} Row
 * @param {{items: Row[], next: string | null}} page A board's first.
 */
function leadersOf({ items, next }) {
  const leaders = items.filter(({ rank }) => rank === 1);
  const [named, tag] = [leaders.slice(0, MOST_NAMED), nameTagAmong(items)];
  const names = named.map(({ player }) => tag(player));
  const mayBeMore = next !== null && leaders.length === items.length;
  if (leaders.length > MOST_NAMED) names.push(mayBeMore ? "many others" : count(leaders.length - MOST_NAMED, "other"));
  const joint = (/** @type {number} */ at) => at > 0 && (at === names.length - 1 ? " and " : ", ");
  return { named, isTie: leaders.length > 1, names: names.map((name, at) => [joint(at), name]) };
}

/**
 * @param {Schemas["SeriesStandingPage"]} table The first page of one that is closed, and has a row.
 * @param {unknown} check
 */
export function tableWinner(table, check) {
  const { named, isTie, names } = leadersOf(table);
  const [{ cleared, played }] = named;
  const ids = named.map(({ player }, at) => [at > 0 && ", ", h("code.seed", player.id)]);
  return h("section.winner", { "aria-label": "Winner" },
    h("h3", isTie ? "Joint winners: " : "Winner: ", names),
    h("p", `${count(cleared, "card")} cleared${isTie ? "" : `, with ${played} of ${count(table.challenges, "challenge")} played`}. `,
      table.final
        ? [h("b", "This result is final."), " The host can no longer change it."]
        : [h("b", "Not final yet."), ` An exclusion by the host can change it until ${moment(table.final_at)}.`]),
    h("p.note", isTie ? "Player ids: " : "Player id: ", ids),
    check);
}

/**
 * @param {Schemas["Series"]} series
 * @param {Schemas["Challenge"]} challenge The newest with a result, before the one that is running.
 */
export async function previousWinner(series, { date, status }) {
  const board = await api.get("/v1/series/{series_id}/challenges/{date}/leaderboard", { series_id: series.id, date });
  const { named, names } = leadersOf(board);
  if (named.length === 0) return null;
  const [{ score, move_count: moves }] = named;
  const isYesterday = series.period_days === 1 && date === addDays(currentDate(series), -1);
  return h("p.previous",
    h("a.link", { href: seriesHash(series, date) }, isYesterday ? "Yesterday’s challenge" : `The challenge of ${dateName(date)}`),
    // A daily stays open until it is over in every time zone.
    status === "closed" ? " was won by " : " is still open further west, and is led by ",
    h("b", names),
    score === 0 ? `, in ${count(moves, "move")}.` : `, with ${count(score, "card")} left.`);
}
