// How a match stands once it has started, in words.
import { isMe } from "../app/account.js";
import { serverNow } from "../app/server.js";
import { DAY_MS } from "../ui/dates.js";
import { decider, isCalledOff, isConceded, mySeat, named, ratingChange, yetToMove } from "./standings.js";

const UNRATED = {
  pair_limit: "No rating changed: two players are rated against each other at most three times a day.",
  damaged: "No rating changed, since a round’s record is damaged.",
  abandoned: "No rating changed, since time ran out with nobody finished or still moving.",
  unplayed: "No rating changed, since a player made no move.",
};

export function laterState(match) {
  if (match.status === "cancelled") return wasDeclined(match) ? "The rematch was declined" : "This match was cancelled";
  if (match.status === "playing") return stateInPlay(match, mySeat(match));
  if (isCalledOff(match)) return "This match was called off";
  const [winner, ...tied] = match.standings.filter(({ rank }) => rank === 1);
  if (tied.length > 0 && mySeat(match)?.rank === 1) return "It’s a tie";
  if (tied.length > 0) return [named(winner), " and ", tied.length > 1 ? `${tied.length} others` : named(tied[0]), " tied for the win"];
  return isMe(winner.player) ? "You won the match!" : [named(winner), " won the match"];
}

/** Any other way of cancelling a lobby on its first day leaves it empty. */
const wasDeclined = (match) => match.rematch_of && match.standings.length > 0 && serverNow() < Date.parse(match.created_at) + DAY_MS;

function stateInPlay(match, seat) {
  if (!seat) return "This match has started, and cannot be joined";
  if (seat.left) return "You have quit, and the others play on";
  if (isConceded(match)) return "Your opponent has quit, so the win is yours";
  if (match.may_call_off_at && seat.games.length > 0) return "Your opponent has not come yet";
  if (!seat.done) return "The race is on";
  return `Waiting for ${match.quick ? "your opponent" : "the others"} to finish`;
}

/** Whether the player's win would be rated, but for their having made no move. */
export function needsMove(match) {
  const [idle, ...others] = yetToMove(match);
  return match.rated && isConceded(match) && idle === mySeat(match) && others.length === 0;
}

export function resultNotes(match) {
  if (isCalledOff(match)) {
    const absent = match.standings.filter(({ games }) => games.length === 0);
    const who = absent.length > 1 ? "Neither player was" : isMe(absent[0].player) ? "You were not" : [named(absent[0]), " was not"];
    return [who, " dealt a round in time, so no rating changed."];
  }
  const change = mySeat(match)?.rating_change;
  const rating = typeof change === "number" && ["Your rating: ", ratingChange(change)];
  return [decider(match), " ", rating, match.status === "finished" && UNRATED[match.unrated_reason]];
}
