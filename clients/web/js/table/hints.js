// @ts-check
// The two kinds of help in a casual game, each as the move to light up and the words for it.
import { capital } from "../lang/words.js";

/** @import { Place } from "./screen.js" */

/**
 * The adviser sees only what the player does.
 * @param {Place} place
 * @param {string} game_id
 */
export async function askAdviser({ api, words }, game_id) {
  const { version, move, moves } = await api.get("/v1/games/{game_id}/advice", { game_id });
  if (!move) return { version, move, text: words.say("noHint") };
  const average = moves.find((each) => each.move === move)?.expected_score ?? null;
  const outlook = average === null ? "" : ` ${words.say("outlook", { count: Math.round(average * 10) / 10 })}`;
  return { version, move, text: `${capital(words.move(move))}.${outlook}` };
}

/**
 * The solver sees every card.
 * @param {Place} place
 * @param {string} game_id
 */
export async function askSolver({ api, words }, game_id) {
  const { version, move, verdict, best_score: count } = await api.get("/v1/games/{game_id}/hint", { game_id });
  const sentences = [
    words.say("peek", { move: move ? words.move(move) : words.say("noMove") }),
    words.pick("verdicts", verdict),
  ];
  if (verdict === "unwinnable" && count) sentences.push(words.say("atBest", { result: words.say("cardsLeft", { count }) }));
  return { version, move, text: sentences.join(" ") };
}
