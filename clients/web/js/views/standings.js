// @ts-check
// Reading a match: where the player stands in it, and how it came out, in words.
import { isMe } from "../app/account.js";
import { h } from "../ui/dom.js";
import { playerName } from "../ui/words.js";

/** @import { Schemas } from "../fairdeal/index.js" */
/** @typedef {Schemas["Match"]} Match */
/** @typedef {Schemas["Standing"]} Standing */

export const matchHash = (/** @type {{id: string}} */ match) => `#/match/${match.id}`;
export const isOver = (/** @type {Match} */ match) => match.status === "finished" || match.status === "cancelled";
export const isFull = (/** @type {Match} */ match) => match.standings.length >= match.max_players;
export const mySeat = (/** @type {Match} */ match) => match.standings.find(({ player }) => isMe(player));
export const hostOf = (/** @type {Match} */ match) => match.standings.find(({ player }) => player.id === match.host_id);
export const named = (/** @type {Standing} */ { player }) => h("bdi", playerName(player));

/** @param {Match} match */
export function hasRoundsToPlay(match) {
  const seat = mySeat(match);
  return match.status === "playing" && seat !== undefined && !seat.done && !seat.left;
}

/** A quick match is rated only once both of its players have moved. */
export const yetToMove = (/** @type {Match} */ match) =>
  match.standings.filter(({ games }) => games.every((round) => round.move_count === 0));

/** Whether the server frees the seat of a player who stops showing that they are there. */
export const needsPresence = (/** @type {Match} */ match) => match.rematch_of !== null || (match.public && match.auto_start);

/**
 * Whether a quick match ended without one of its players having come. Nobody has won it.
 * @param {Match} match
 */
export const isCalledOff = (match) => match.status === "finished" && match.unrated_reason === "void";

/**
 * Whoever leaves a quick match first has lost it, and the other may then leave too.
 * @param {Match} match
 */
export const isConceded = (match) => match.quick && !mySeat(match)?.left && match.standings.some(({ left }) => left);

/**
 * Why a player has no time to their name, if they never will.
 * @param {Match} match
 * @param {Standing} standing
 */
export function whyUnfinished(match, { done, left, rank }) {
  if (left) return match.quick && rank === 1 && !isCalledOff(match) ? "Won early" : "Quit";
  return !done && match.status === "finished" ? "Out of time" : null;
}

/**
 * What decided a finished match, where the totals alone do not show it.
 * @param {Match} match
 */
export function decider(match) {
  const { status, quick, standings: [first, second] } = match;
  if (isCalledOff(match)) return null;
  if (status !== "finished" || !first || !second || first.rank === second.rank) return null;
  if (quick && second.left) return [named(second), ` quit${first.left ? " first" : ""}, and so ranks last.`];
  if (first.total === second.total) {
    const why = second.done ? "was faster" : "finished";
    return ["The totals were equal, so it went to ", named(first), `, who ${why}.`];
  }
  return first.left ? [named(first), " quit early, but still had the fewest cards."] : null;
}

/**
 * The player's own result, as the words and the style of a badge.
 * @param {Match} match
 * @returns {[string, string]}
 */
export function resultOf(match) {
  const seat = mySeat(match);
  if (match.status === "waiting") return ["Waiting", "waiting"];
  if (match.status === "playing") return [hasRoundsToPlay(match) ? "Your move" : "In play", "playing"];
  if (match.status === "cancelled" || !seat) return ["Cancelled", "cancelled"];
  if (isCalledOff(match)) return ["Called off", "cancelled"];
  if (seat.rank > 1) return [match.standings.length > 2 ? `Place ${seat.rank}` : "Lost", "lost"];
  return match.standings[1]?.rank === 1 ? ["Tied", "tied"] : ["Won", "won"];
}

/** @param {number} change */
export function ratingChange(change) {
  const points = Math.round(change);
  return h(`span.change.${points < 0 ? "down" : "up"}`, `${points < 0 ? "−" : "+"}${Math.abs(points)}`);
}
