// Playing one game.
import { api, isMe, session as account, signIn } from "../app/account.js";
import { serverNow } from "../app/server.js";
import { recall, remember } from "../app/storage.js";
import { GameSession } from "../fairdeal/index.js";
import { deadEnd, redirect } from "../router.js";
import { Hand } from "../table/hand.js";
import { listenToKeyboard } from "../table/keyboard.js";
import { sequenceMs } from "../table/motion.js";
import { listenToPointer } from "../table/pointer.js";
import { Table } from "../table/table.js";
import { fill, h, onKeys } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { clearNotice, complain, narrate, notify } from "../ui/notices.js";
import { keepFresh } from "../ui/refresh.js";
import { stat } from "../ui/widgets.js";
import { count, effectName, variantName } from "../ui/words.js";
import { findGame } from "./deals.js";
import { askAdviser, askSolver } from "./hints.js";
import { openNewGame } from "./new-game.js";
import { advice, confirmResign, openHelp, openShare, outcome, termsLine } from "./play-panels.js";
import { raceStrip } from "./scorecard.js";

const SLOW_MS = 600;

export async function playView({ id, signal }) {
  const game = await findGame(id);
  if (signal.aborted) return null;
  if (game && isMe(game.player)) {
    history.replaceState({ played: true }, "");
    return gameScreen(game, signal);
  }
  if (history.state?.played) {
    if (account.isRefused) await signIn();
    return startAfresh(id);
  }
  // An address that this tab never played at came from someone else, and is for watching.
  return game ? `#/replay/${id}` : deadEnd("There is no such game. Its link may be cut short.");
}

function startAfresh(id) {
  if (recall("game") === id) remember("game", null);
  notify("That game can no longer be played here.");
  return "#/";
}

function gameScreen(first, signal) {
  const table = new Table(first.board, { playable: true });
  const session = new GameSession(api, first, { onChange });
  const hand = new Hand(table, session, onProblem);
  const catchUp = () => session.refresh().catch(onProblem);
  const isCasual = first.mode === "casual";
  let [shown, slowTimer] = [first, null];

  const actions = {
    undo: () => session.game.board.can_undo && session.undo().catch(onProblem),
    finish: () => session.play(...(session.game.board.finishing_moves ?? [])).catch(onProblem),
    hint: () => showHint(tools.hint, askAdviser).catch(onProblem),
    peek: () => showHint(tools.peek, askSolver).catch(onProblem),
    resign: () => session.game.status === "playing" && confirmResign(() => session.resign().catch(onProblem)),
    newGame: () => openNewGame(session.confirmed),
  };
  const tools = {
    undo: isCasual && tool("undo", "Undo", actions.undo),
    hint: isCasual && tool("hint", "Hint", actions.hint, "A good move, from the cards that you can see"),
    peek: isCasual && tool("peek", "Peek", actions.peek, "Ask the solver, which sees the hidden cards"),
    newGame: tool("plus", "New", actions.newGame),
    share: tool("share", "Share", () => openShare(session.confirmed)),
    resign: tool("flag", "Resign", actions.resign),
    help: tool("help", "Rules", () => openHelp(first)),
  };
  const stats = h("dl.stats");
  const adviceBox = h("div.advice", { role: "status" });
  const outcomeBox = h("div.outcome", { role: "status", tabindex: -1 });
  const pendingBox = h("p.pending", { role: "status" });

  /** Play goes on while the server thinks, so an answer may come too late. */
  async function showHint(button, ask) {
    if (!button || button.ariaBusy || session.game.status !== "playing") return;
    button.ariaBusy = "true";
    const hint = await ask(first.id).finally(() => (button.ariaBusy = null));
    const { version, board } = session.confirmed;
    if (signal.aborted || session.isPending || hint.version < version) return;
    if (hint.version > version) return catchUp();
    hand.offer(board.legal_moves.filter(({ move }) => move === hint.move));
    notify(hint.text);
  }

  function onChange(game, effects) {
    if (signal.aborted) return;
    const wasOver = shown.status !== "playing";
    const isOver = game.status !== "playing";
    showPending(game.version !== shown.version);
    shown = game;
    clearNotice();
    hand.letGo();
    outcomeBox.style.setProperty("--after", `${sequenceMs(effects)}ms`);
    showStanding(game); // First, since advice that comes or goes can resize the table.
    // A card that was dropped, and is not shown as moved, waits where it is for the answer.
    if (effects.length > 0 || !session.isPending || session.canPlay || session.turning) table.draw(game.board, effects);
    table.awaitTurn(session.turning);
    if (isOver !== wasOver) isOver ? outcomeBox.focus({ preventScroll: true }) : focusTable();
    tell(effects);
  }

  const untold = [];
  function tell(effects) {
    untold.push(...effects);
    if (session.isPending) return;
    narrate([...untold.splice(0).slice(0, 6).map(effectName), `${count(shown.score, "card")} left.`].join(" "));
  }

  function showPending(wasAnswered) {
    if (wasAnswered || !session.isPending) {
      clearTimeout(slowTimer);
      slowTimer = null;
      fill(pendingBox);
    }
    if (session.isPending) slowTimer ??= setTimeout(() => fill(pendingBox, "Waiting for the server…"), SLOW_MS);
  }

  function onProblem(problem) {
    if (signal.aborted) return;
    if (problem.code === "not_found" || problem.code === "forbidden") return redirect(startAfresh(first.id));
    if (problem.code === "stale_version") notify("This game moved on somewhere else. You are up to date now.");
    else if (problem.code !== "game_over") complain(problem);
  }

  function showStanding(game) {
    const isOver = game.status !== "playing";
    // Looking back at a finished game must not displace the one that Play comes back to.
    if (!isOver) remember("game", game.id);
    fill(stats, stat("Cards left", game.score), stat("Moves", game.move_count));
    if (!session.isPending) fill(adviceBox, advice(game, actions));
    fill(outcomeBox, isOver && outcome(game, actions));
    // Not `disabled`, which would throw the keyboard's focus away.
    const isIdle = { undo: !game.board.can_undo, hint: isOver, peek: isOver, resign: isOver };
    for (const name in isIdle) if (tools[name]) tools[name].ariaDisabled = isIdle[name] ? "true" : null;
  }

  const stock = first.board.piles.find((pile) => pile.kind === "stock");
  listenToPointer(table, hand, signal);
  const focusTable = listenToKeyboard(table, signal);
  onKeys({
    d: (event) => stock && !event.repeat && hand.tap(undefined, stock.id),
    u: actions.undo,
    h: actions.hint,
    p: actions.peek,
    f: actions.finish,
    n: actions.newGame,
    "?": () => openHelp(first),
    Escape: () => hand.letGo(),
  }, signal);

  // Closing the tab on a stalled line would lose moves that the player has seen made.
  addEventListener("beforeunload", (event) => pendingBox.firstChild && event.preventDefault(), { signal });

  // A game needs no stream of its own: a tab looks again when the player comes back to it, and at its deadline.
  document.addEventListener("visibilitychange", () => document.hidden || catchUp(), { signal });
  addEventListener("focus", catchUp, { signal });
  const isOverdue = () => shown.status === "playing" && Date.parse(first.deadline) < serverNow();
  if (first.deadline) keepFresh(async () => isOverdue() && catchUp(), signal, 2000);

  showStanding(first);
  table.element.append(outcomeBox);
  return h("div.play",
    h("header.game-bar", h("div", h("h1", variantName(first.variant)), termsLine(first, signal)), stats),
    first.match_id && raceStrip(first, signal, catchUp),
    table.element,
    adviceBox,
    pendingBox,
    h("div.tools", { role: "group", "aria-label": "Game" }, Object.values(tools)));
}

const tool = (picture, label, onclick, title) => h("button.tool", { onclick, title }, icon(picture), label);
