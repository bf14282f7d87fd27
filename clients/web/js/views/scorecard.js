// A match's standings: in full, and as a strip above the cards.
import { api, isMe } from "../app/account.js";
import { follow } from "../app/server.js";
import { go, reload } from "../router.js";
import { fill, h } from "../ui/dom.js";
import { button, countdown, dataTable, nameTag } from "../ui/widgets.js";
import { clock } from "../ui/words.js";
import { gameHash } from "./deals.js";
import { leavingQuestion } from "./leaving.js";
import { lookForNews } from "./match-calls.js";
import { laterState } from "./match-state.js";
import { hasRoundsToPlay, isOver, matchHash, ratingChange, whyUnfinished } from "./standings.js";

const ROUND_STATES = { playing: "in play", expired: "out of time", lost: "no moves left" };

export function followMatch(match_id, signal, onState) {
  return follow("/v1/matches/{match_id}/events", { match_id }, { signal, onState, isOver, onGone: reload });
}

export function scorecard(match) {
  const rounds = Array.from({ length: match.rounds }, (_, at) => at + 1);
  const rows = match.standings.map((standing) => h(isMe(standing.player) ? "tr.mine" : "tr",
    h("td", standing.rank),
    h("th", { scope: "row" }, nameTag(standing.player), ratingNote(standing)),
    h("td.total", standing.total),
    h("td", standing.done ? clock(standing.elapsed_ms) : (whyUnfinished(match, standing) ?? "–")),
    rounds.map((round) => h("td", roundScore(standing.games[round - 1])))));
  return [
    dataTable(["#", "Player", "Total", "Time", ...rounds.map((round) => `R${round}`)], rows),
    h("p.note", "Scores are cards left, and a round not begun counts in full. A tie goes to the faster player."),
  ];
}

function ratingNote({ rating_change: change }) {
  return typeof change === "number" && h("small", "Rating ", ratingChange(change));
}

function roundScore(game) {
  if (!game) return "–";
  const title = ROUND_STATES[game.status] ?? game.status;
  return h(`a.round.${game.status}`, { href: `#/replay/${game.game_id}`, title }, game.score);
}

/** `onEnd` is called when the match says that `game` is over, as when time runs out. */
export function raceStrip(game, signal, onEnd) {
  const racers = h("ol", { tabindex: 0 });
  const leaving = leavingQuestion(async () => {
    const match = await api.post("/v1/matches/{match_id}/leave", { match_id: game.match_id });
    if (!signal.aborted) go(matchHash(match));
  });
  const leave = Object.assign(button("Leave", leaving.ask), { ariaLabel: "Leave the match", hidden: true });
  // The clock runs between rounds, so the next is one tap away.
  const next = Object.assign(button("Next round", async () => {
    const round = await api.post("/v1/matches/{match_id}/games", { match_id: game.match_id });
    if (!signal.aborted) go(gameHash(round));
  }, "primary"), { hidden: true });
  followMatch(game.match_id, signal, (match) => {
    leaving.update(match);
    fill(racers, match.standings.map((standing) => {
      const { player, total, done } = standing;
      const note = done ? "done" : whyUnfinished(match, standing)?.toLowerCase();
      return h(isMe(player) ? "li.mine" : "li", nameTag(player), h("b", total), note && h("small", note));
    }));
    const own = match.standings.flatMap((standing) => standing.games).find((round) => round.game_id === game.id);
    if (own.status !== "playing") onEnd();
    leave.hidden = !hasRoundsToPlay(match) || own.status !== "playing";
    next.hidden = !hasRoundsToPlay(match) || own.status === "playing";
    if (!isOver(match)) return;
    fill(timeLeft, laterState(match));
    lookForNews();
  });
  const timeLeft = h("a", { href: `#/match/${game.match_id}` }, countdown(game.deadline, signal));
  return h("section.race", { "aria-label": "Live scores", "data-match": game.match_id }, timeLeft, racers, leave, next);
}
