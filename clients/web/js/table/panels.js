// @ts-check
// What appears around and over a game: its counters and clock, advice, and the result.
import { h } from "../ui/dom.js";
import { clock, stat } from "../ui/figures.js";
import { keepFresh } from "../ui/refresh.js";
import { SUITS } from "./table.js";

/** @import { GameSession, OpenGame } from "../fairdeal/index.js" */
/** @import { Words } from "../lang/words.js" */
/** @import { Place } from "./screen.js" */

/** @type {(label: string, onclick: () => unknown, style?: string) => HTMLElement} */
const button = (label, onclick, style = "plain") => h(`button.button.${style}`, { type: "button", onclick }, label);

/** @param {OpenGame} game */
const inColumns = ({ board }) =>
  board.piles.reduce((sum, pile) => sum + (pile.kind === "tableau" ? pile.hidden + pile.cards.length : 0), 0);

/**
 * They count what is shown, which may be ahead of the server.
 * @param {Words} words
 * @param {GameSession} session
 */
export function counters(words, { game, confirmed, movesAhead }) {
  const score = confirmed.score + inColumns(game) - inColumns(confirmed);
  return [stat(words.say("score"), score), stat(words.say("moves"), confirmed.move_count + movesAhead)];
}

/**
 * @param {Place} place
 * @param {string} deadline
 */
export function timeLeft({ api, words, signal }, deadline) {
  const timer = h("span", { role: "timer" });
  const tick = () => timer.replaceChildren(clock(Date.parse(deadline) - api.now()));
  const [before, after] = words.say("timeLeft", { time: "\n" }).split("\n");
  const element = h("span.time-left", before, timer, after);
  keepFresh(tick, signal, 1000, element);
  tick();
  return element;
}

/**
 * @param {Words} words
 * @param {OpenGame} game
 * @param {Record<"finish" | "resign", () => unknown>} actions
 */
export function advice(words, { board, status }, { finish, resign }) {
  if (status !== "playing") return null;
  if (board.finishing_moves) return [h("p", words.say("finishes")), button(words.pick("tools", "finish"), finish, "primary")];
  return board.stalled && [h("p", words.say("stalled")), button(words.pick("tools", "giveUp"), resign)];
}

/**
 * @param {Place} place
 * @param {OpenGame} game
 * @param {() => unknown} undo
 */
export function outcome({ words, ending }, game, undo) {
  const { status, excluded } = game;
  const moves = words.say("moveCount", { count: game.move_count });
  const cardsLeft = words.say("cardsLeft", { count: game.score });
  const { details, actions } = ending(game);
  return [
    status === "won" && confetti(),
    h("section.panel",
      h("h2", words.pick("endings", status)),
      h("p.lead", words.say(status === "won" ? "cleared" : "notCleared", { moves, cardsLeft })),
      excluded && h("p.warning", words.pick("excluded", excluded.by), excluded.reason && h("small", h("bdi", excluded.reason))),
      details,
      h("div.actions", actions, game.board.can_undo && button(words.pick("tools", "takeBack"), undo))),
  ];
}

function confetti() {
  const suits = Object.values(SUITS);
  const pieces = Array.from({ length: 36 }, (_, at) =>
    h("i", { "data-suit": suits[at % 4], "--x": Math.random(), "--wait": Math.random() }));
  return h("div.confetti", pieces);
}

/**
 * @param {Place} place
 * @param {() => unknown} resign
 */
export function confirmResign({ words, openDialog }, resign) {
  const agree = () => {
    dialog.close();
    resign();
  };
  const answers = h("div.actions",
    button(words.say("keepPlaying"), () => dialog.close()),
    button(words.pick("tools", "resign"), agree, "primary"));
  const dialog = openDialog(words.say("resignTitle"), h("p.lead", words.say("resignText")), answers);
}
