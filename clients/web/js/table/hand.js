// Turns gestures into moves by looking them up in `legal_moves`. What is not there is sent anyway,
// so that the server can say why not.
import { shake } from "./motion.js";

const movesOf = (board, card) => board.legal_moves.filter((move) => move.card === card);
const pileOf = (board, id) => board.piles.find((pile) => pile.id === id);
const wasteOf = (board) => board.piles.find(({ kind }) => kind === "waste");

export class Hand {
  #choices = [];
  #isHinted = false;
  #table;
  #session;
  #screen;

  /** `screen` has `follow(action)`, which reports how a move fared, and `narrate(text)`. */
  constructor(table, session, screen) {
    this.#table = table;
    this.#session = session;
    this.#screen = screen;
  }

  get #isFree() {
    return this.#session.game.status === "playing";
  }

  /** What the key for drawing does, or undefined if there is no such pile to tap. */
  get tapStock() {
    const stock = this.#session.game.board.piles.find(({ kind }) => kind === "stock");
    return stock && (() => this.tap(undefined, stock.id));
  }

  tap(card, pileId) {
    if (!this.#isFree) return;
    const { board } = this.#session.game;
    const pile = pileOf(board, pileId);
    const isChosen = this.#choices[0]?.card === card;
    const choice = this.#choiceMeantBy(card, pile);
    this.letGo();
    if (choice) return this.#play(choice.move);
    if (pile.kind === "stock") return this.#play("draw");
    if (this.#isWaiting(card)) return;
    // A tap on the waste is most often the second of two on a card that has just flown there.
    if (!pile.cards.includes(card) || pile.kind === "waste" || isChosen) return;

    const moves = movesOf(board, card);
    if (moves.length > 1) return this.#ask(moves);
    this.#play(moves[0]?.move ?? this.#unlisted(card, pile));
  }

  /** A lit place is a pile's top. When the player was asked where, the rest of that pile will do, if it cannot move. */
  #choiceMeantBy(card, pile) {
    if (this.#choices.length === 1 && this.#choices[0].card === card) return this.#choices[0];
    const isLit = !card || card === pile.cards.at(-1);
    const isNear = !this.#isHinted && movesOf(this.#session.game.board, card).length === 0;
    return (isLit || isNear) && this.#choices.find((move) => move.to === pile.id);
  }

  #isWaiting = (card) => this.#session.waiting.some((move) => move.startsWith(card));
  #topOf = (pile) => pile.cards.findLast((card) => !this.#isWaiting(card));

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
  offer(moves, isHinted = true) {
    this.#isHinted = isHinted;
    this.#choices = moves.filter(({ card }) => card !== null);
    this.#table.mark(moves, true);
  }

  letGo() {
    this.offer([]);
  }

  /** While a move is on its way none is listed. Where there is a waste, a tap on a column's last card means that. */
  #unlisted(card, pile) {
    const waste = wasteOf(this.#session.game.board);
    return this.#session.isPending && waste && this.#topOf(pile) === card ? `${card}-${waste.id}` : card;
  }

  async #play(move) {
    const [card] = move.split("-");
    const playing = this.#session.play(move);
    this.#screen.follow(playing);
    const result = await playing.catch((problem) => problem);
    if (result === true) return;
    if (result.code === "ambiguous_move") return this.#ask(movesOf(this.#session.game.board, card));
    if (this.#table.element.querySelector(".dropped")) this.#table.draw();
    shake(this.#table.card(card) ?? this.#table.pile("stock"));
  }

  #ask(moves) {
    if (moves.length === 0) return;
    const { words } = this.#table;
    this.offer(moves, false);
    this.#screen.narrate(words.say("whereTo", { card: words.theCard(moves[0].card), piles: words.piles(moves.map(({ to }) => to)) }));
  }
}
