// The API's codes and numbers, as people say them.
import { variantOf } from "../app/catalogue.js";

export const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const rankSign = (card) => (card[0] === "T" ? "10" : card[0]);
export const cardName = (card) => `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}`;

export function pileName(id) {
  if (/^t\d+$/.test(id)) return `column ${id.slice(1)}`;
  return /^f.$/.test(id) ? "foundation" : id;
}

export function moveName(move) {
  const [card, pile] = move.split("-");
  return pile ? `${cardName(card)} to ${pileName(pile)}` : move;
}

export function effectName({ kind, cards, to }) {
  if (kind === "turn") return `Turned up the ${cardName(cards[0])}.`;
  return `${capital(cardName(cards[0]))} to ${pileName(to)}.`;
}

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
  const year = new Date(time).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return new Date(time).toLocaleString("en", { year, month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}

export function clock(ms) {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.slice(parts[0] ? 0 : 1).map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}

export function duration(seconds) {
  if (seconds % 86_400 === 0) return count(seconds / 86_400, "day");
  return seconds % 3600 === 0 ? count(seconds / 3600, "hour") : count(Math.round(seconds / 60), "minute");
}
