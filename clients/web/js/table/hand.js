// Turns gestures into moves by looking them up in `legal_moves`. What is not there is sent anyway,
// so that the server can say why not.
import { narrate } from "../ui/notices.js";
import { cardName, pileName } from "../ui/words.js";
import { shake } from "./motion.js";

const movesOf = (board, card) => board.legal_moves.filter((move) => move.card === card);
const pileOf = (board, id) => board.piles.find((pile) => pile.id === id);

export class Hand {
  #choices = [];
  #table;
  #session;
  #onProblem;

  constructor(table, session, onProblem) {
    this.#table = table;
    this.#session = session;
    this.#onProblem = onProblem;
  }

  get #isFree() {
    return this.#session.canPlay && this.#session.game.status === "playing";
  }

  tap(card, pileId) {
    if (!this.#isFree) return;
    const { board } = this.#session.game;
    const choices = this.#choices;
    this.letGo();
    const isChosen = choices[0]?.card === card;
    const choice = isChosen && choices.length === 1 ? choices[0] : choices.find((move) => move.to === pileId);
    if (choice) return this.#play(choice.move);
    const pile = pileOf(board, pileId);
    if (pile.kind === "stock") return this.#play("draw");
    // A tap on the waste is most often the second of two on a card that has just flown there.
    if (!pile.cards.includes(card) || pile.kind === "waste" || isChosen) return;

    const moves = movesOf(board, card);
    if (moves.length > 1) return this.#ask(moves);
    this.#play(moves[0]?.move ?? this.#unlisted(card, pile));
  }

  lift(card) {
    this.#choices = [];
    this.#table.mark(movesOf(this.#session.game.board, card));
  }

  /** `piles` are those under the card, the most covered first. */
  drop(card, from, piles) {
    this.letGo();
    const { board } = this.#session.game;
    const [aim] = piles;
    if (!this.#isFree || !aim || aim === from || !pileOf(board, from).cards.includes(card)) return this.#table.draw();
    // A near miss counts, and so does any foundation for a card that can go to its own.
    const isFoundation = (id) => pileOf(board, id).kind === "foundation";
    const move = piles.map((id) => movesOf(board, card).find(({ to }) => to === id)).find(Boolean);
    this.#play(move?.move ?? `${card}-${isFoundation(aim) ? `f${card[1].toLowerCase()}` : aim}`);
  }

  /** Light some moves of one card up, so that a tap on where one leads plays it. */
  offer(moves) {
    this.#choices = moves.filter(({ card }) => card !== null);
    this.#table.mark(moves, true);
  }

  letGo() {
    this.offer([]);
  }

  /** While a move is on its way none is listed. Where there is a waste, a tap on a column's last card means that. */
  #unlisted(card, pile) {
    const waste = this.#session.game.board.piles.find(({ kind }) => kind === "waste");
    return this.#session.isPending && waste && pile.cards.at(-1) === card ? `${card}-${waste.id}` : card;
  }

  #play(move) {
    this.#session.play(move).catch((problem) => {
      const card = move.split("-")[0];
      if (problem.code === "ambiguous_move") return this.#ask(movesOf(this.#session.game.board, card));
      if (problem.code === "illegal_move" && this.#table.card(card)) shake(this.#table.card(card));
      this.#onProblem(problem);
    });
  }

  #ask(moves) {
    this.offer(moves);
    narrate(`Where should the ${cardName(moves[0].card)} go: ${moves.map(({ to }) => pileName(to)).join(" or ")}?`);
  }
}
