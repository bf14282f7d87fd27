// @ts-check
// One game in play: the table with its counters, tools and result. It knows no page but the `Place` that it is handed.
import { GameSession } from "../fairdeal/index.js";
import { fill, h, onKeys } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { whileSlow } from "../ui/patience.js";
import { keepFresh } from "../ui/refresh.js";
import { Hand } from "./hand.js";
import { askAdviser, askSolver } from "./hints.js";
import { listenToKeyboard } from "./keyboard.js";
import { isPracticeDeal, prompt } from "./lesson.js";
import { sequenceMs } from "./motion.js";
import { advice, confirmResign, countdown, counters, outcome } from "./panels.js";
import { listenToPointer } from "./pointer.js";
import { help } from "./rules.js";
import { Table } from "./table.js";

/** @import { Fairdeal, OpenGame, Schemas } from "../fairdeal/index.js" */
/**
 * @typedef {object} Place
 * @property {Document | HTMLElement} root Keys are heard, and the focus is moved, only within it.
 * @property {Fairdeal} api
 * @property {import("../lang/words.js").Words} words
 * @property {AbortSignal} signal Aborts when the game is taken away.
 * @property {HTMLElement} heading
 * @property {(game: OpenGame) => unknown[]} terms What to list under the heading.
 * @property {(game: OpenGame) => {details?: unknown, actions?: unknown}} ending What to add to the result.
 * @property {Partial<Record<"newGame" | "share" | "leave" | "menu", (game: OpenGame) => unknown>>} tools
 * @property {boolean} [offersPeek]
 * @property {(game: OpenGame) => unknown} onChange
 * @property {(error: any) => unknown} onProblem For whatever is not about a move.
 * @property {(text: string) => unknown} notify With "" it takes the notice away.
 * @property {(text: string) => unknown} narrate For screen readers alone.
 * @property {(title: string, ...content: unknown[]) => HTMLDialogElement} openDialog
 */

const ICONS = {
  leave: "previous", undo: "undo", hint: "hint", peek: "peek", newGame: "plus", share: "share", resign: "flag", help: "help",
  menu: "menu",
};
const KEYS = { draw: "d", undo: "u", hint: "h", peek: "p", finish: "f", newGame: "n", help: "?" };
const NEEDING_NO_WORDS = ["game_over", "nothing_to_undo", "ambiguous_move"];

/** @type {Map<string, GameSession>} A session outlives its screen, since its moves may still be on their way. */
const sessions = new Map();

/**
 * @param {Fairdeal} api
 * @param {Schemas["Game"]} game
 */
function sessionFor(api, game) {
  const earlier = sessions.get(game.id);
  if (earlier && (earlier.isPending || earlier.confirmed.version > game.version)) return earlier;
  const session = new GameSession(api, game, { queue: true });
  sessions.set(game.id, session);
  return session;
}

export class GameScreen {
  #place;
  #session;
  #table;
  #hand;
  #actions;
  #tools;
  #timeLeft;
  #boxes = {
    terms: h("p.terms"),
    stats: h("dl.stats"),
    prompt: h("p.prompt", { role: "status" }),
    advice: h("div.advice", { role: "status" }),
    outcome: h("div.outcome", { role: "status", tabindex: -1 }),
    pending: h("p.pending", { role: "status" }),
  };
  /** @type {Schemas["Effect"][]} */
  #untold = [];
  #isOver = false;
  #isHintSlow = false;
  /** @type {"answer" | "action" | "recovery" | null} What makes the notice on show untrue. */
  #noticeEndsAt = null;
  #justRefused = "";

  /**
   * @param {Schemas["Game"]} first
   * @param {Place} place
   */
  constructor(first, place) {
    const { api, words, root, signal } = place;
    this.#place = place;
    this.#session = sessionFor(api, first);
    this.#session.onChange = (_, effects) => signal.aborted || this.#show(effects);
    this.#table = new Table(this.#session.game.board, { playable: true, words });
    this.#hand = new Hand(this.#table, this.#session, { follow: this.#follow, narrate: place.narrate });
    this.#actions = this.#listActions(first);
    this.#tools = Object.fromEntries(Object.entries(ICONS).filter(([name]) => this.#actions[name]).map(([name, picture]) => {
      const title = words.has("toolTips", name) && words.pick("toolTips", name);
      return [name, h("button.tool", { onclick: this.#actions[name], title }, icon(picture), words.pick("tools", name))];
    }));
    // A match has a clock of its own.
    this.#timeLeft = first.deadline && !first.match_id &&
      countdown(place, words.say("timeLeft", { time: "\n" }), Date.parse(first.deadline));

    const { terms, stats, prompt, advice, outcome, pending } = this.#boxes;
    this.element = h("div.play",
      h("header.game-bar", h("div", place.heading, terms), stats),
      prompt,
      h("div.arena", outcome, this.#table.element),
      advice,
      pending,
      h("div.tools", { role: "group", "aria-label": words.pick("tools", "group") }, Object.values(this.#tools)));

    listenToPointer(this.#table, this.#hand, signal);
    this.focus = listenToKeyboard(this.#table, root, signal);
    this.#listen(first);
    this.#showAround();
    this.#hand.offer(this.#prompt()?.moves ?? []);
  }

  catchUp = () => this.#session.refresh().catch(this.#onProblem);

  /**
   * @param {Schemas["Game"]} game
   * @returns {Record<string, any>} Each is a function, or false if this game lacks it.
   */
  #listActions({ mode }) {
    const [session, place] = [this.#session, this.#place];
    const isCasual = mode === "casual";
    const ofThePlace = Object.entries(place.tools).map(([name, tool]) => [name, tool && (() => tool(session.confirmed))]);
    return {
      ...Object.fromEntries(ofThePlace),
      draw: this.#hand.tapStock,
      undo: isCasual && (() => (session.isPending || session.game.board.can_undo) && this.#follow(session.undo())),
      hint: isCasual && (() => this.#showHint("hint", askAdviser).catch(this.#onProblem)),
      peek: isCasual && place.offersPeek && (() => this.#showHint("peek", askSolver).catch(this.#onProblem)),
      finish: async () => {
        await session.settled();
        const moves = session.game.board.finishing_moves;
        if (moves) this.#follow(session.play(...moves));
      },
      resign: () => this.#isOver || confirmResign(place, () => this.#follow(session.resign())),
      help: () => {
        const offered = this.#shortcuts().filter(([name]) => name !== "finish" || session.game.board.finishing_moves);
        const shortcuts = offered.map(([name, key]) =>
          [key, name === "draw" ? place.words.say("draw") : place.words.pick("tools", name)]);
        place.openDialog(...help(place.words, session.confirmed, { shortcuts: Object.fromEntries(shortcuts) }));
      },
    };
  }

  #shortcuts() {
    return Object.entries(KEYS).filter(([name]) => this.#actions[name]);
  }

  /** @param {Schemas["Game"]} game */
  #listen({ deadline }) {
    const { api, root, signal } = this.#place;
    const keys = this.#shortcuts().map(([name, key]) =>
      [key, (/** @type {KeyboardEvent} */ event) => event.repeat || this.#actions[name]()]);
    onKeys({ ...Object.fromEntries(keys), Escape: () => this.#hand.letGo() }, signal, root);
    // A button is pressed again each time that a held Enter repeats.
    this.element.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
    // Closing the tab on a stalled line would lose moves that the player has seen made.
    addEventListener("beforeunload", (event) => this.#session.isStalled && event.preventDefault(), { signal });
    // A game needs no stream of its own: a tab looks again when the player comes back to it, and at its deadline.
    document.addEventListener("visibilitychange", () => document.hidden || this.catchUp(), { signal });
    addEventListener("focus", this.catchUp, { signal });
    if (!deadline) return;
    keepFresh(() => !this.#isOver && Date.parse(deadline) < api.now() && this.catchUp(), signal, 2000, this.element);
  }

  /** @param {Schemas["Effect"][]} effects */
  #show(effects) {
    const [session, { root, words, narrate }] = [this.#session, this.#place];
    const wasOver = this.#isOver;
    const hadFocus = root.contains(/** @type {Document} */ (root.getRootNode()).activeElement);
    const hasRecovered = this.#noticeEndsAt === "recovery" && !session.isPending;
    if (this.#noticeEndsAt === "answer" || hasRecovered || session.game.status !== "playing") this.#notify("", null);
    this.#hand.letGo();
    this.#boxes.outcome.style.setProperty("--after", `${sequenceMs(effects)}ms`);
    this.#showAround(); // First, since advice that comes or goes can resize the table.
    // A card that was dropped, and is not shown as moved, waits where it is for the answer.
    const isHeld = effects.length === 0 && session.waiting.length === 1 && !session.turning && !session.isStalled;
    if (!isHeld) this.#table.draw(session.game.board, effects);
    this.#table.showWaiting(session.turning, session.waiting);
    if (hadFocus && this.#isOver !== wasOver) this.#isOver ? this.#boxes.outcome.focus({ preventScroll: true }) : this.focus();

    this.#untold.push(...effects);
    if (session.isPending) return;
    this.#hand.offer(this.#prompt()?.moves ?? []);
    const told = this.#untold.splice(0).slice(0, 6).map(words.effect);
    narrate([...told, `${words.say("cardsLeft", { count: session.game.score })}.`].join(" "));
  }

  #prompt() {
    const game = this.#session.confirmed;
    return isPracticeDeal(game) ? prompt(this.#place.words, game) : null;
  }

  /** @type {(text: string, endsAt: "answer" | "action" | "recovery" | null) => void} */
  #notify(text, endsAt) {
    this.#noticeEndsAt = endsAt;
    this.#place.notify(text);
  }

  #showAround() {
    const [session, place, boxes] = [this.#session, this.#place, this.#boxes];
    const game = session.confirmed;
    const isOver = game.status !== "playing";
    const terms = [...place.terms(game), !isOver && this.#timeLeft].filter(Boolean);
    boxes.terms.replaceChildren(...h("p", terms.map((term, at) => [at > 0 && " · ", term])).childNodes);
    fill(boxes.stats, counters(place.words, session));
    fill(boxes.prompt, this.#prompt()?.text);
    if (!session.isPending) fill(boxes.advice, advice(place.words, game, { finish: this.#actions.finish, resign: this.#actions.resign }));
    if (isOver !== this.#isOver) fill(boxes.outcome, isOver && outcome(place, game, this.#actions.undo));
    this.#isOver = isOver;
    this.element.classList.toggle("unanswered", session.isPending);
    this.element.classList.toggle("over", isOver);
    this.#showPending();
    // Not `disabled`, which would throw the keyboard's focus away.
    const isIdle = { undo: !game.board.can_undo && !session.isPending, hint: isOver, peek: isOver, resign: isOver };
    for (const [name, tool] of Object.entries(this.#tools)) tool.ariaDisabled = Object(isIdle)[name] ? "true" : null;
    place.onChange(game);
  }

  #showPending() {
    fill(this.#boxes.pending, (this.#session.isStalled || this.#isHintSlow) && this.#place.words.say("waiting"));
  }

  /**
   * Play goes on while the server thinks, so an answer may come too late.
   * @param {string} name
   * @param {typeof askAdviser} ask
   */
  async #showHint(name, ask) {
    const [session, button] = [this.#session, this.#tools[name]];
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    const asking = session.settled().then(() => (this.#isOver ? null : ask(this.#place, session.game.id)));
    const hint = await whileSlow(asking, (isSlow) => {
      this.#isHintSlow = isSlow;
      this.#showPending();
    }).finally(() => button.removeAttribute("aria-busy"));
    const { version, board } = session.confirmed;
    if (!hint || this.#place.signal.aborted || session.isPending || hint.version < version) return;
    if (hint.version > version) return this.catchUp();
    this.#hand.offer(board.legal_moves.filter(({ move }) => move === hint.move));
    this.#notify(hint.text, "answer");
  }

  /** Tell the player if an action was refused, or never sent. */
  #follow = (/** @type {Promise<boolean>} */ action) => {
    if (this.#noticeEndsAt === "action") this.#notify("", null);
    return action.then((wasSent) => {
      const { signal, words } = this.#place;
      if (wasSent || this.#isOver || signal.aborted) return;
      this.#notify(`${this.#justRefused} ${words.say("notPlayed")}`.trim(), this.#session.isStalled ? "recovery" : "action");
    }, this.#onProblem);
  };

  #onProblem = (/** @type {any} */ error) => {
    const { signal, words, onProblem } = this.#place;
    if (signal.aborted || NEEDING_NO_WORDS.includes(error.code)) return;
    if (error.code !== "illegal_move" && error.code !== "stale_version") return void onProblem(error);
    // The taps that fall with a refusal are reported in the same breath, and must not hide it.
    this.#justRefused = words.refusal(error, this.#session.game.variant);
    this.#notify(this.#justRefused, "action");
    setTimeout(() => {
      this.#justRefused = "";
    });
  };
}
