// @ts-check
// The two kinds of help in a casual game, each as the move to light up and the words for it.
import { api } from "../app/account.js";
import { capital, count, moveName } from "../ui/words.js";

/**
 * The adviser sees only what the player does.
 * @param {string} game_id
 */
export async function askAdviser(game_id) {
  const { version, move, moves } = await api.get("/v1/games/{game_id}/advice", { game_id });
  if (!move) return { version, move, text: "No move seems to help from here." };
  const expected = moves.find((each) => each.move === move)?.expected_score ?? null;
  const outlook = expected === null ? "" : ` From here, good play leaves ${expected.toFixed(1)} cards on average.`;
  return { version, move, text: `${capital(moveName(move))}.${outlook}` };
}

/**
 * The solver sees every card.
 * @param {string} game_id
 */
export async function askSolver(game_id) {
  const { version, move, verdict, best_score: best } = await api.get("/v1/games/{game_id}/hint", { game_id });
  const outlook = {
    winnable: "This game can still be won.",
    unwinnable: `This game can no longer be won${best === null ? "" : `; at best, ${count(best, "card")} will stay`}.`,
    unknown: "The solver is not sure that this game can be won.",
  }[verdict];
  return { version, move, text: `Seeing the hidden cards: ${move ? moveName(move) : "no move helps"}. ${outlook}` };
}
