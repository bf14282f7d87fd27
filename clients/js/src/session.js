// @ts-check
// One game in play. index.d.ts says what each method does.
import { Problem } from "./errors.js";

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
 * @property {(wasTaken: boolean) => void} resolve
 * @property {(error: unknown) => void} reject
 */

const TIMEOUT_MS = 5000;
const LARGEST_BATCH = 500;

/** @implements {Public.GameSession} */
export class GameSession {
  #api;
  #onChange;
  #options;
  /** @type {Turn[]} */
  #turns = [];
  #isSending = false;

  /**
   * @param {Public.Fairdeal} api
   * @param {Game} game
   * @param {Public.SessionOptions} options
   */
  constructor(api, game, { onChange, ...options } = {}) {
    if (!game.board) throw new TypeError("This game is sealed to all but its player.");
    this.#api = api;
    this.#onChange = onChange;
    this.#options = { timeoutMs: TIMEOUT_MS, ...options };
    this.confirmed = /** @type {Public.OpenGame} */ (game);
    this.game = this.confirmed;
  }

  get isPending() {
    return this.#actions().length > 0;
  }

  get canPlay() {
    return this.#actions().every((turn) => turn.isShown) && this.turning === null;
  }

  get turning() {
    if (!this.isPending) return null;
    const { piles, legal_moves: listed } = this.confirmed.board;
    const hasBared = (/** @type {Pile} */ pile, /** @type {number} */ at) =>
      pile.hidden > 0 && pile.cards.length === 0 && piles[at]?.cards.length !== 0;
    const bared = this.game.board.piles.find(hasBared);
    const draw = listed.find(({ card, move }) => card === null && this.#turns.some((turn) => turn.moves[0] === move));
    return bared?.id ?? draw?.from ?? null;
  }

  /** @param {string[]} moves */
  async play(...moves) {
    if (!this.canPlay || moves.length === 0) return false;
    const [move = ""] = moves;
    // Until the server answers there is no list for the position shown, so the player is taken at their word.
    const isLikely = this.isPending || this.confirmed.board.legal_moves.some((listed) => listed.move === move);
    const step = moves.length === 1 && isLikely ? stepOf(this.game.board.piles, move) : null;
    return this.#take("moves", moves, step);
  }

  async undo() {
    return this.canPlay && this.#take("undo");
  }

  resign() {
    return this.#take("resign");
  }

  async refresh() {
    if (this.#turns.length === 0) await this.#take("read");
  }

  #actions() {
    return this.#turns.filter((turn) => turn.kind !== "read");
  }

  /**
   * @param {Turn["kind"]} kind
   * @param {string[]} moves
   * @param {Omit<Effect, "seq"> | null} step
   * @returns {Promise<boolean>}
   */
  #take(kind, moves = [], step = null) {
    return new Promise((resolve, reject) => {
      this.#turns.push({ kind, moves, isShown: step !== null, resolve, reject });
      const seq = this.confirmed.version + this.#actions().length;
      if (!this.#isSending) this.#sendAll();
      if (kind !== "read") this.#show(step ? [{ ...step, seq }] : []);
    });
  }

  /** @param {Effect[]} effects */
  #show(effects) {
    let { piles } = this.confirmed.board;
    for (const turn of this.#turns) {
      const step = turn.isShown ? stepOf(piles, turn.moves[0] ?? "") : null;
      turn.isShown = step !== null;
      if (step) piles = after(piles, step);
    }
    const unknown = { legal_moves: [], finishing_moves: null, stalled: false };
    const board = { ...this.confirmed.board, ...unknown, piles, effects };
    this.game = piles === this.confirmed.board.piles ? this.confirmed : { ...this.confirmed, board };
    try {
      this.#onChange?.(this.game, effects);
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
      const end = this.#turns.findIndex((turn) => turn.kind !== "moves" || turn.moves.length > 1);
      const batch = this.#turns.slice(0, Math.min(most, end < 0 ? Infinity : end || 1));
      let game;
      try {
        game = await this.#send(batch);
      } catch (error) {
        // A batch is all or nothing, so the moves before the one at fault go again without it.
        const index = error instanceof Problem && batch.length > 1 ? error.body.index : null;
        most = typeof index === "number" ? index || 1 : LARGEST_BATCH;
        if (typeof index !== "number") await this.#goBack(error, batch);
        continue;
      }
      most = LARGEST_BATCH;
      this.#adopt(game, batch);
    }
    this.#isSending = false;
  }

  /** @param {Pick<Turn, "kind" | "moves">[]} batch */
  #send(batch) {
    const { id: game_id, version } = this.confirmed;
    const moves = batch.flatMap((turn) => turn.moves);
    const [api, options] = [this.#api, this.#options];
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
    if (!isNews || !game.board) return;

    this.confirmed = /** @type {Public.OpenGame} */ (game);
    // Each action's first effect is the move itself, which may have been shown already.
    const shown = new Set(batch.flatMap((turn, at) => (turn.isShown ? [before + at + 1] : [])));
    this.#show(isAsExpected && logged > 0 ? game.board.effects.filter(({ seq }) => !shown.delete(seq)) : []);
  }

  /**
   * @param {unknown} error
   * @param {Turn[]} batch
   */
  async #goBack(error, batch) {
    if (error instanceof Problem && (error.code === "stale_version" || error.code === "game_over")) {
      const game = await this.#send([]).catch(() => null);
      if (game?.board) this.confirmed = /** @type {Public.OpenGame} */ (game);
    }
    for (const turn of this.#turns.splice(0, batch.length)) turn.reject(error);
    this.#dropWaiting();
    this.#show([]);
  }

  /** They were meant for a position that never came. Resigning needs none. */
  #dropWaiting() {
    for (const turn of this.#turns) if (turn.kind !== "resign") turn.resolve(false);
    this.#turns = this.#turns.filter((turn) => turn.kind === "resign");
  }
}

/**
 * What a move such as "7C-waste" plainly says: that card, and any on top of it, go to that pile.
 * @param {Pile[]} piles
 * @param {string} move
 * @returns {Omit<Effect, "seq"> | null} Null unless it names a card in sight and another pile.
 */
function stepOf(piles, move) {
  const [card = "", to] = move.split("-");
  const from = piles.find((pile) => pile.cards.includes(card));
  const target = piles.find((pile) => pile.id === to && pile !== from);
  if (!from || !target) return null;
  return { kind: "move", cards: from.cards.slice(from.cards.indexOf(card)), from: from.id, to: target.id };
}

/**
 * @param {Pile[]} piles
 * @param {Omit<Effect, "seq">} step
 */
function after(piles, { cards, from, to }) {
  return piles.map((pile) => {
    if (pile.id === from) return { ...pile, cards: pile.cards.slice(0, -cards.length) };
    return pile.id === to ? { ...pile, cards: [...pile.cards, ...cards] } : pile;
  });
}
