// Leaving a match in play, after a warning that keeps up with the match.
import { fill, h } from "../ui/dom.js";
import { confirmFirst } from "../ui/widgets.js";
import { count } from "../ui/words.js";
import { needsMove } from "./match-state.js";
import { hasRoundsToPlay, isConceded, mySeat, yetToMove } from "./standings.js";

/** Give `update` each state of the match. `ask` opens the question, and calls `leave` if the player agrees. */
export function leavingQuestion(leave) {
  const text = h("span", { role: "status" });
  return {
    ask: () => confirmFirst({ title: "Leave this match?", text, no: "Stay", yes: "Leave" }, leave),
    update(match) {
      if (hasRoundsToPlay(match)) fill(text, whatLeavingDoes(match));
      else text.closest("dialog")?.close();
    },
  };
}

function whatLeavingDoes(match) {
  const seat = mySeat(match);
  if (match.may_call_off_at) return "One of you has not been dealt a round, so the match is called off and not rated.";
  if (isConceded(match)) {
    return `Your opponent has quit, so the win is yours.${needsMove(match) ? " It is rated only if you make a move first." : ""}`;
  }
  if (match.quick) return `You will rank last, whatever your score${match.rated ? costOfLeaving(match) : "."}`;
  const unplayed = seat.games.length < match.rounds ? ", counting in full each round that you have not begun" : "";
  return `You cannot come back. Your total of ${count(seat.total, "card")} stands${unplayed}. `
    + "It can still win, but loses a tie to anyone who finishes.";
}

function costOfLeaving(match) {
  const idle = yetToMove(match);
  if (idle.includes(mySeat(match))) return ". You have made no move, so it is not rated, but counts as a missed match.";
  return idle.length > 0 ? ". Your rating falls only if your opponent makes a move." : ", and your rating will fall.";
}
