// @ts-check
// One game in play. index.d.ts says what each method does.
import { Problem } from "./errors.js";
import { after, isBare, stepOf } from "./steps.js";

/** @import * as Public from "./index.js" */
/** @typedef {Public.Schemas["Game"]} Game */
/** @typedef {Public.Schemas["Pile"]} Pile */
/** @typedef {Public.Schemas["Effect"]} Effect */
/**
 * Something that the player did, and that the server has not answered.
 * @typedef {object} Turn
 * @property {"moves" | "undo" | "resign" | "read"} kind
 * @property {string[]} moves
 * @property {boolean} isShown
 * @property {boolean} endsBatch Whether what follows it cannot be seen until the server answers.
 * @property {(wasTaken: boolean) => void} resolve
 * @property {(error: unknown) => void} reject
 */

const TIMEOUT_MS = 5000;
const LARGEST_BATCH = 500;
const STALL_MS = 900;
const LONGEST_QUEUE = 12;

/** @implements {Public.GameSession} */
export class GameSession {
  #api;
  #queues;
  #options;
  /** @type {Turn[]} */
  #turns = [];
  #isSending = false;
  #sending = Promise.resolve();
  #isOverdue = false;

  /**
   * @param {Public.Fairdeal} api
   * @param {Game} game
   * @param {Public.SessionOptions} options
   */
  constructor(api, game, { onChange, queue = false, ...options } = {}) {
    if (!game.board) throw new TypeError("This game is sealed to all but its player.");
    this.#api = api;
    this.onChange = onChange;
    this.#queues = queue;
    this.#options = { timeoutMs: TIMEOUT_MS, ...options };
    this.confirmed = /** @type {Public.OpenGame} */ (game);
    this.game = this.confirmed;
    api.attempts.keepReceipt(game);
  }

  get isPending() {
    return this.#actions().length > 0;
  }

  get movesAhead() {
    return this.#turns.filter((turn) => turn.isShown).length;
  }

  get waiting() {
    return this.#turns.flatMap((turn) => (turn.isShown ? [] : turn.moves));
  }

  get isStalled() {
    return this.#isOverdue && this.isPending;
  }

  get canPlay() {
    return this.#actions().every((turn) => turn.isShown) && this.turning === null;
  }

  get turning() {
    if (!this.isPending) return null;
    const { piles, legal_moves: listed } = this.confirmed.board;
    const hasBared = (/** @type {Pile} */ pile, /** @type {number} */ at) =>
      isBare(pile) && piles[at]?.cards.length !== 0;
    const bared = this.game.board.piles.find(hasBared);
    const draw = listed.find(({ card, move }) => card === null && this.#turns.some((turn) => turn.moves[0] === move));
    return bared?.id ?? draw?.from ?? null;
  }

  /** @param {string[]} moves */
  async play(...moves) {
    const isImpatient = this.isStalled && moves[0] === "draw" && this.#turns.some(isDraw);
    return moves.length > 0 && this.#hasRoom() && !isImpatient && this.#take("moves", moves);
  }

  async undo() {
    const isImpatient = this.isStalled && this.#turns.some(isUndo);
    return this.#hasRoom() && !isImpatient && this.#take("undo");
  }

  resign() {
    return this.#take("resign");
  }

  async refresh() {
    if (this.#turns.length === 0) await this.#take("read");
  }

  async settled() {
    while (this.isPending) await this.#sending;
  }

  #actions() {
    return this.#turns.filter((turn) => turn.kind !== "read");
  }

  #hasRoom() {
    return this.#queues ? this.#turns.length < LONGEST_QUEUE : this.canPlay;
  }

  /**
   * @param {Turn["kind"]} kind
   * @param {string[]} moves
   * @returns {Promise<boolean>}
   */
  #take(kind, moves = []) {
    return new Promise((resolve, reject) => {
      this.#turns.push({ kind, moves, isShown: false, endsBatch: true, resolve, reject });
      if (!this.#isSending) this.#sending = this.#sendAll();
      if (kind !== "read") this.#show([]);
    });
  }

  /**
   * Whether to show a move before it is answered. Behind another there is no list to look it up in, so the player is
   * taken at their word, as long as the server is likely to put that right soon.
   * @param {Turn} turn
   * @param {boolean} isNext
   */
  #isLikely({ moves }, isNext) {
    if (moves.length !== 1) return false;
    return isNext ? this.confirmed.board.legal_moves.some(({ move }) => move === moves[0]) : !this.isStalled;
  }

  /**
   * Lay the unanswered moves over the server's position, as far as their outcome can be seen.
   * @param {Effect[]} answered
   */
  #show(answered) {
    let { piles } = this.confirmed.board;
    let canSee = true;
    const effects = [...answered];
    for (const [at, turn] of this.#actions().entries()) {
      /** @type {ReturnType<typeof stepOf>} */
      const step = canSee && (turn.isShown || this.#isLikely(turn, at === 0)) ? stepOf(piles, turn.moves[0]) : null;
      if (step && !turn.isShown) effects.push({ ...step, seq: this.confirmed.version + at + 1 });
      if (step) piles = after(piles, step);
      canSee = step !== null && !piles.some((pile) => pile.id === step.from && isBare(pile));
      Object.assign(turn, { isShown: step !== null, endsBatch: !canSee });
    }
    const unknown = { legal_moves: [], finishing_moves: null, stalled: false };
    const board = { ...this.confirmed.board, ...unknown, piles, effects };
    this.game = piles === this.confirmed.board.piles ? this.confirmed : { ...this.confirmed, board };
    try {
      this.onChange?.(this.game, effects);
    } catch (error) {
      // As with any event listener, a fault in drawing is reported, and stops no move from being sent.
      queueMicrotask(() => {
        throw error;
      });
    }
  }

  async #sendAll() {
    this.#isSending = true;
    for (let most = LARGEST_BATCH; this.#turns.length > 0; ) {
      // Moves made during one round trip share the next.
      const end = this.#turns.findIndex((turn) => turn.endsBatch);
      const isAlone = this.#turns[end]?.moves.length !== 1;
      const batch = this.#turns.slice(0, Math.min(most, end < 0 ? Infinity : isAlone ? end || 1 : end + 1));
      let game;
      try {
        game = await this.#sendWatched(batch);
      } catch (error) {
        // A batch is all or nothing, so the moves before the one at fault go again without it.
        const index = error instanceof Problem && batch.length > 1 ? error.body.index : null;
        most = index || LARGEST_BATCH;
        if (!index) await this.#goBack(error, index === 0 ? batch.slice(0, 1) : batch);
        continue;
      }
      most = LARGEST_BATCH;
      this.#adopt(game, batch);
    }
    this.#isSending = false;
  }

  /** @param {Turn[]} batch */
  async #sendWatched(batch) {
    if (!this.#queues) return this.#send(batch);
    const stall = () => this.#stall();
    const timer = setTimeout(stall, STALL_MS);
    try {
      return await this.#send(batch, { ...this.#options, onRetry: stall });
    } finally {
      clearTimeout(timer);
      this.#isOverdue = false;
    }
  }

  /** A draw or an undo shows nothing until it is answered, so in a stall a second one is only impatience. */
  #stall() {
    if (this.#isOverdue) return;
    this.#isOverdue = true;
    for (const isBlind of [isDraw, isUndo]) {
      const second = this.#turns.filter(isBlind)[1];
      if (second) this.#dropWaiting(this.#turns.indexOf(second));
    }
    if (this.isPending) this.#show([]);
  }

  /** @param {Turn[]} batch */
  #send(batch, options = this.#options) {
    const { id: game_id, version } = this.confirmed;
    const moves = batch.flatMap((turn) => turn.moves);
    const api = this.#api;
    switch (batch[0]?.kind) {
      case "moves":
        return api.post("/v1/games/{game_id}/moves", { game_id, body: { version, moves } }, options);
      case "undo":
        return api.post("/v1/games/{game_id}/undo", { game_id, body: { version } }, options);
      case "resign":
        return api.post("/v1/games/{game_id}/resign", { game_id }, options);
      default:
        return api.get("/v1/games/{game_id}", { game_id }, options);
    }
  }

  /**
   * @param {Game} game
   * @param {Turn[]} batch
   */
  #adopt(game, batch) {
    const before = this.confirmed.version;
    const logged = batch.reduce((sum, turn) => sum + (turn.kind === "read" ? 0 : turn.moves.length || 1), 0);
    const isAsExpected = game.version === before + logged;
    this.#turns.splice(0, batch.length);
    for (const turn of batch) turn.resolve(true);
    if (!isAsExpected || game.status !== "playing") this.#dropWaiting();
    const isNews = logged > 0 || !isAsExpected || game.sealed !== this.confirmed.sealed;
    if (!game.board || !(isNews || this.isPending)) return;

    // Only moves and undos name the version that they follow.
    const isNext = isAsExpected && (batch[0].kind === "moves" || batch[0].kind === "undo");
    this.#confirm(game, isNext ? this.confirmed : undefined);
    // Each action's first effect is the move itself, which may have been shown already.
    const shown = new Set(batch.flatMap((turn, at) => (turn.isShown ? [before + at + 1] : [])));
    this.#show(isAsExpected && logged > 0 ? game.board.effects.filter(({ seq }) => !shown.delete(seq)) : []);
  }

  /**
   * @param {Game} game
   * @param {Game} [follows]
   */
  #confirm(game, follows) {
    this.confirmed = /** @type {Public.OpenGame} */ (game);
    this.#api.attempts.keepReceipt(game, follows);
  }

  /**
   * @param {unknown} error
   * @param {Turn[]} batch
   */
  async #goBack(error, batch) {
    if (error instanceof Problem && (error.code === "stale_version" || error.code === "game_over")) {
      const game = await this.#send([]).catch(() => null);
      if (game?.board) this.#confirm(game);
    }
    for (const turn of this.#turns.splice(0, batch.length)) turn.reject(error);
    // A wrong card says nothing against the next. But a draw or an undo behind it counted on its having been played.
    const isSlip = this.#queues && error instanceof Problem && error.code === "illegal_move";
    const first = isSlip ? this.#turns.findIndex((turn) => turn.moves.length !== 1 || isDraw(turn)) : 0;
    if (first >= 0) this.#dropWaiting(first);
    this.#show([]);
  }

  /** They were meant for a position that never came. Resigning needs none. */
  #dropWaiting(first = 0) {
    for (const turn of this.#turns.splice(first)) {
      if (turn.kind === "resign") this.#turns.push(turn);
      else turn.resolve(false);
    }
  }
}

const isDraw = (/** @type {Turn} */ turn) => turn.moves[0] === "draw";
const isUndo = (/** @type {Turn} */ turn) => turn.kind === "undo";
