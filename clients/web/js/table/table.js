// Draws a board. A pile's `kind` decides where it goes and how it is fanned; css/table.css does the measuring.
import { english } from "../lang/english.js";
import { capital } from "../lang/words.js";
import { h } from "../ui/dom.js";
import { animateChange, animateDeal, measure, zoomOf } from "./motion.js";
import { SUITS } from "./suits.js";

const AREAS = { foundation: "foundations", tableau: "columns", stock: "hand", waste: "hand" };
const FACE_DOWN_STEP = 0.35; // of a face-up card's
const LONG_COLUMN = 13; // steps, beyond which a low screen shows a column in two halves

export class Table {
  #piles = new Map();
  #cards = new Map();
  /** @type {object | null} */
  #board = null;

  /** Without `playable`, cards are pictures instead of buttons. */
  constructor(board, { playable = false, words = english } = {}) {
    this.playable = playable;
    this.words = words;
    const areas = {};
    for (const pile of board.piles) {
      const area = AREAS[pile.kind] ?? "hand";
      const element = h(`div.pile.${pile.kind}`, { role: "group", "data-pile": pile.id }, this.#slot(pile));
      this.#piles.set(pile.id, element);
      (areas[area] ??= h(`div.${area}`)).append(element);
    }
    const layout = { "--columns": areas.columns.children.length };
    this.element = h("div.felt", h("div.table", layout, areas.foundations, areas.columns, areas.hand));
    this.draw(board);
    animateDeal([...this.#cards.values()]);
  }

  pile = (id) => this.#piles.get(id);
  card = (code) => this.#cards.get(code);

  /** The page shows the new board at once. The effects only decide how its cards are seen to get there. */
  draw(board = this.#board, effects = []) {
    this.element.dispatchEvent(new Event("drawing"));
    const before = measure(this.#cards);
    const oldPiles = this.#board?.piles;
    this.#board = board;
    const dropped = this.element.querySelectorAll(".dropped");
    for (const card of dropped) card.classList.remove("lifted", "dropped");
    for (const pile of board.piles) this.#drawPile(pile, board.legal_moves);
    this.element.firstChild.style.setProperty("--halved", this.element.querySelectorAll(".long").length);
    // A reply that only confirms what is shown leaves the cards in flight alone.
    const hasChanged = dropped.length > 0 || JSON.stringify(oldPiles) !== JSON.stringify(board.piles);
    if (oldPiles && hasChanged) animateChange(this.#cards, before, oldPiles, effects, zoomOf(this.element));
    this.element.dispatchEvent(new Event("drawn"));
  }

  /** Light up where some moves go and, with `chosen`, the card that makes them. */
  mark(moves, chosen = false) {
    for (const element of this.element.querySelectorAll(".target, .chosen")) {
      element.classList.remove("target", "chosen");
    }
    for (const { card, from, to } of moves) {
      this.pile(card ? to : from).classList.add("target");
      if (chosen) this.card(card)?.classList.add("chosen");
    }
  }

  /** Raise the face-down card of a pile while the server is asked what it is, and the cards of moves that must wait. */
  showWaiting(pileId, moves) {
    for (const [id, pile] of this.#piles) pile.classList.toggle("turning", id === pileId);
    for (const [key, card] of this.#cards) card.classList.toggle("waiting", moves.some((move) => move.startsWith(key)));
  }

  #drawPile(pile, legalMoves) {
    const [element, words] = [this.pile(pile.id), this.words];
    const backs = Array.from({ length: pile.hidden }, (_, at) => this.#cardFor(`${pile.id}:${at}`));
    const faces = pile.cards.map((code) => this.#cardFor(code));
    const cards = [...backs, ...faces];

    const offsets = cards.map((_, at) => Math.min(at, pile.hidden) * FACE_DOWN_STEP + Math.max(0, at - pile.hidden));
    const span = offsets.at(-1) || 1;
    const half = pile.kind === "tableau" && span > LONG_COLUMN ? offsets.find((offset) => offset >= span / 2) : Infinity;
    element.style.setProperty("--span", span);
    element.classList.toggle("long", half < Infinity);
    if (half < Infinity) element.style.setProperty("--half", half);
    cards.forEach((card, at) => {
      card.style.setProperty("--layer", at + 1);
      card.style.setProperty("--offset", offsets[at]);
      card.classList.toggle("lower", offsets[at] >= half);
    });
    faces.forEach((card, at) => {
      const targets = legalMoves.filter((move) => move.card === pile.cards[at]).map((move) => move.to);
      const canMove = this.playable && targets.length > 0;
      const name = words.card(pile.cards[at]);
      card.ariaLabel = capital(canMove ? words.say("canGo", { card: name, piles: words.piles(targets) }) : name);
      card.classList.toggle("movable", canMove);
      card.inert = pile.kind !== "tableau" && at < faces.length - 1;
    });

    const slot = element.firstChild;
    const suit = slot.dataset.suit && words.pick("suits", pile.id[1].toUpperCase());
    const named = { pile: capital(suit ? words.say("suitFoundation", { suit }) : words.pile(pile.id)), count: pile.hidden };
    element.ariaLabel = pile.hidden ? words.say("faceDown", named) : named.pile;
    if (pile.kind === "stock") element.dataset.caption = words.say("toDraw", named);
    element.style.setProperty("--count", cards.length);
    slot.ariaLabel = words.say(pile.kind === "stock" && cards.length ? "drawButton" : "emptyPile", named);
    slot.inert = faces.length > 0;

    // Cards that stay are left in place, since taking one out would cancel a press on it.
    for (const card of [...element.children].slice(1)) if (!cards.includes(card)) card.remove();
    cards.forEach((card, at) => {
      if (element.children[at + 1] !== card) element.children[at].after(card);
    });
  }

  #slot(pile) {
    return this.#piece("slot", { "data-suit": pile.kind === "foundation" && SUITS[pile.id[1].toUpperCase()] });
  }

  /** One element for the life of the table. A face-down card's key is its place, such as "t3:0". */
  #cardFor(key) {
    if (!this.#cards.has(key)) {
      const face = { "data-card": key, "data-rank": key[0], "data-suit": SUITS[key[1]] };
      this.#cards.set(key, key.includes(":") ? h("div.card.back") : this.#piece("card", face, h("b", this.words.sign(key))));
    }
    return this.#cards.get(key);
  }

  #piece(name, attributes, content) {
    if (this.playable) return h(`button.${name}`, { ...attributes, tabindex: -1 }, content);
    return h(`div.${name}`, { ...attributes, role: "img" }, content);
  }
}
