// The API's codes and numbers, as people say them.
import { variantOf } from "../app/catalogue.js";
import { serverNow } from "../app/server.js";
import { english } from "../lang/english.js";
import { capital } from "../lang/words.js";

export { capital };
export { SUITS } from "../table/suits.js";
export { clock } from "./figures.js";

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const { sign: rankSign, card: cardName, pile: pileName, move: moveName } = english;

export const playerName = (player) => player.name ?? "Former player";
export const variantName = (id) => variantOf(id)?.name ?? id;

export function gameKind(game) {
  if (game.challenge_date) return `Daily, ${dateName(game.challenge_date)}`;
  if (game.challenge_id) return game.series_date ? `Series, ${dateName(game.series_date)}` : "Series";
  return game.match_id ? `Match, round ${game.round}` : capital(game.mode);
}

/** The options that differ from the variant's defaults. */
export function houseRules({ variant, options }) {
  const changed = variantOf(variant).options.filter((option) => options[option.name] !== option.default);
  return changed.map(({ name }) => `${options[name] ? "" : "no "}${name.replaceAll("_", " ")}`);
}

export function dateName(date, style = { month: "short", day: "numeric" }) {
  return new Date(date.length === 10 ? `${date}T12:00` : date).toLocaleDateString("en", style);
}

/** A time in the reader's own zone, such as "Jan 31, 6:05 PM". */
export function moment(time) {
  const year = new Date(time).getFullYear() === new Date(serverNow()).getFullYear() ? undefined : "numeric";
  return new Date(time).toLocaleString("en", { year, month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}

export function duration(seconds) {
  if (seconds % 86_400 === 0) return count(seconds / 86_400, "day");
  return seconds % 3600 === 0 ? count(seconds / 3600, "hour") : count(Math.round(seconds / 60), "minute");
}
