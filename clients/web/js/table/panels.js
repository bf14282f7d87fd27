// @ts-check
// What appears around and over a game: its counters and clock, advice, and the result.
import { fill, h } from "../ui/dom.js";
import { clock, stat } from "../ui/figures.js";
import { keepFresh } from "../ui/refresh.js";
import { SUITS } from "./suits.js";

/** @import { GameSession, OpenGame } from "../fairdeal/index.js" */
/** @import { Words } from "../lang/words.js" */
/** @import { Place } from "./screen.js" */

/** @type {(label: string, onclick: () => unknown, style?: string) => HTMLElement} */
export const button = (label, onclick, style = "plain") => h(`button.button.${style}`, { type: "button", onclick }, label);

/**
 * The moves count what is shown, which may be ahead of the server. Only the server knows what a move scores.
 * @param {Words} words
 * @param {GameSession} session
 */
export function counters(words, { confirmed, movesAhead }) {
  return [stat(words.say("score"), confirmed.score), stat(words.say("moves"), confirmed.move_count + movesAhead)];
}

/**
 * A message with the `{time}` until a moment, by the server's clock.
 * @param {Pick<Place, "api" | "words" | "signal">} place
 * @param {string} message With "\n" for the time.
 * @param {number} moment
 */
export function countdown({ api, words, signal }, message, moment) {
  const timer = h("span", { role: "timer" });
  const tick = () => fill(timer, spanOfTime(words, moment - api.now()));
  const [before, after] = message.split("\n");
  const element = h("span.time-left", before, timer, after);
  keepFresh(tick, signal, 1000, element);
  tick();
  return element;
}

/** @type {(words: Words, ms: number) => string} Only the last hour counts seconds. */
function spanOfTime(words, ms) {
  const minutes = Math.floor(ms / 60_000);
  const hours = Math.floor(minutes / 60);
  if (hours < 1) return clock(ms);
  if (hours < 48) return words.pick("durations", "hours", { hours, minutes: minutes % 60 });
  return words.pick("durations", "days", { days: Math.floor(hours / 24), hours: hours % 24 });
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
    h("section.panel", { tabindex: 0 },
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
