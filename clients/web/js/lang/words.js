// @ts-check
// The table's words in one language.
//
// A message is a text with {placeholders}, or an object of such texts. One of them is picked by name, or for a message
// with a {count} by its plural form. "other" serves for the rest.
import { addDays } from "../ui/dates.js";

/** @import { Schemas } from "../fairdeal/index.js" */
/** @typedef {Record<string, string | Record<string, string>>} Messages */
/** @typedef {Record<string, string | number | null | undefined>} Values */

export const capital = (/** @type {string} */ text) => text.replace(/^./, (first) => first.toUpperCase());

const kindOf = (/** @type {string} */ pile) => (/^t\d/.test(pile) ? "tableau" : /^f.$/.test(pile) ? "foundation" : pile);

export class Words {
  #messages;
  #plurals;
  #numbers;

  /**
   * @param {string} locale
   * @param {Messages} messages
   */
  constructor(locale, messages) {
    this.locale = locale;
    this.#messages = messages;
    this.#plurals = new Intl.PluralRules(locale);
    this.#numbers = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
  }

  /** @type {(key: string, values?: Values) => string} */
  say = (key, values = {}) => this.pick(key, this.#plurals.select(Number(values.count)), values);

  /** @type {(key: string, choice: string, values?: Values) => string} */
  pick = (key, choice, values = {}) => {
    const message = this.#messages[key] ?? key;
    const text = typeof message === "string" ? message : (message[choice] ?? message.other ?? choice);
    return text.replace(/{(\w+)}/g, (_, name) => {
      const value = values[name] ?? "";
      return typeof value === "number" ? this.#numbers.format(value) : value;
    });
  };

  /** @type {(key: string, choice: string) => boolean} */
  has = (key, choice) => Object.hasOwn(Object(this.#messages[key]), choice);

  /** What is printed in a card's corner. */
  sign = (/** @type {string} */ [rank]) => this.pick("signs", rank === "T" ? "10" : rank);

  card = (/** @type {string} */ [rank, suit]) =>
    this.say("card", { rank: this.pick("ranks", rank === "T" ? "10" : rank), suit: this.pick("suits", suit) });

  theCard = (/** @type {string} */ card) => this.pick("theCard", card[0], { card: this.card(card) });
  pile = (/** @type {string} */ id) => this.pick("piles", kindOf(id), { number: id.slice(1) });
  piles = (/** @type {string[]} */ ids) => ids.map(this.pile).join(this.say("or"));

  move = (/** @type {string} */ move) => {
    const [card, pile] = move.split("-");
    if (pile) return this.say("move", { card: this.card(card), pile: this.pile(pile) });
    return move === "draw" ? this.say("draw") : move;
  };

  effect = (/** @type {Schemas["Effect"]} */ { kind, cards: [card], to }) =>
    capital(kind === "turn" ? this.say("turned", { card: this.theCard(card) }) : `${this.move(`${card}-${to}`)}.`);

  /**
   * A day such as "2027-01-31", or a month such as "2027-01". Chromium has no calendar for some languages, and would
   * answer in English, so those name their months themselves.
   * @param {string} date
   */
  date(date) {
    const [year, month, day] = date.split("-");
    if (this.#messages.months) {
      return this.pick("dates", day ? "day" : "month", { year, month: this.pick("months", month), day: Number(day) });
    }
    const style = /** @type {const} */ ({ year: "numeric", month: "long", day: day ? "numeric" : undefined });
    return new Date(date).toLocaleDateString(this.locale, { ...style, timeZone: "UTC" });
  }

  /**
   * The day or days of a challenge.
   * @param {string} first
   * @param {number} count
   */
  days(first, count) {
    if (count === 1) return this.date(first);
    const last = addDays(first, count - 1);
    if (this.#messages.months) return `${this.date(first)} – ${this.date(last)}`;
    return new Intl.DateTimeFormat(this.locale, { dateStyle: "long", timeZone: "UTC" }).formatRange(new Date(first), new Date(last));
  }

  /**
   * @param {any} error A `Problem`, or whatever else was thrown.
   * @param {string} [variant]
   */
  refusal(error, variant = "") {
    const { reason, params } = /** @type {Partial<Schemas["Problem"]>} */ (error.body ?? {});
    if (!reason || !params) return this.pick("problems", error.name === "Unreachable" ? "unreachable" : error.code);
    const { card, other, from, to } = params;
    const choice = reason !== "wrong_pile" ? kindOf(to ?? "") : from === "waste" ? from : variant;
    const names = { card: card && this.theCard(card), other: other && this.theCard(other), from: from && this.pile(from) };
    return capital(this.pick(reason, choice, names));
  }
}
