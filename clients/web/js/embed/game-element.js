// @ts-check
// An element that is played: a cover with a Play button, and then the table, whose code is fetched only then.
import { Problem } from "../fairdeal/errors.js";
import { help } from "../table/rules.js";
import { h } from "../ui/dom.js";
import { whileSlow } from "../ui/patience.js";
import { FairdealElement } from "./element.js";
import { reader, store } from "./reader.js";
import { loadStyles, STYLES_IN_PLAY } from "./styles.js";

/** @import { OpenGame, Schemas } from "../fairdeal/index.js" */
/** @import { Place } from "../table/screen.js" */
/** @typedef {Pick<Place, "terms" | "ending" | "tools"> & {title: string}} Extras */

const FAN = { A: "spades", K: "spades", Q: "hearts" };
const loadTable = () => Promise.all([import("../table/screen.js"), loadStyles(STYLES_IN_PLAY)]);

export class GameElement extends FairdealElement {
  /** @type {Schemas["Game"] | null} The one on the table. */
  game = null;
  /** @type {Promise<void> | null} */
  #starting = null;
  /** Whether Play was pressed, and waits for the site to sign the reader in. */
  #wantsToPlay = false;

  /** @returns {Promise<Schemas["Game"]>} */
  async start() {
    throw new TypeError("A subclass starts its own kind of game.");
  }

  /** @type {(game: Schemas["Game"]) => Promise<Extras> | Extras} */
  extras(_game) {
    throw new TypeError("A subclass adds its own words to the table.");
  }

  restart() {
    this.game = null;
    return super.restart();
  }

  /** A renewed token leaves the game as it is. Another reader's takes it away. */
  async onCredential() {
    await this.#starting; // A quick site answers before the press that asked it has failed.
    if (this.#wantsToPlay && reader.isVouchedFor) return this.play();
    this.notify("");
    const isSame = this.game && this.game.player.id === (await reader.playerId().catch(() => this.game?.player.id));
    if (!isSame && !(this.game && reader.isWaiting)) this.restart();
  }

  /** @param {Event} event */
  onSignIn(event) {
    if (this.game?.status === "playing") this.notify(this.words.pick("problems", "unauthorized"), true);
    super.onSignIn(event);
  }

  /**
   * @param {object} cover
   * @param {string} cover.title
   * @param {string} cover.subtitle
   * @param {string} cover.text
   * @param {Parameters<typeof help>[1]} cover.terms
   * @param {boolean} [cover.isClosed]
   */
  showCover({ title, subtitle, text, terms, isClosed = false }) {
    const { words } = this;
    const fan = Object.entries(FAN).map(([rank, suit]) =>
      h("div.card", { "data-rank": rank, "data-suit": suit }, h("b", words.sign(rank))));
    const openRules = () => this.openDialog(...help(words, terms));
    this.stage.replaceChildren(h("div.cover",
      h("div.fan", { "aria-hidden": "true" }, fan),
      h("div", h("h2", h("bdi", title)), h("p.lead", subtitle)),
      h("p", text),
      h("div.actions",
        !isClosed && h("button.button.primary", { part: "play", onclick: () => this.play() }, words.say("play")),
        h("button.button.plain", { onclick: openRules }, words.pick("tools", "help"))),
      !isClosed && !store.isLasting() && !reader.isVouchedFor && h("p.warning", words.say("forgetful"))));
  }

  play() {
    this.#starting ??= this.#play().finally(() => {
      this.#starting = null;
    });
  }

  async #play() {
    this.#wantsToPlay = false;
    this.notify("");
    const button = this.stage.querySelector("[part=play]");
    button?.setAttribute("aria-busy", "true");
    try {
      // An attempt's time runs from its start, so the table must be ready by then.
      const starting = Promise.all([reader.enter(), loadTable()]).then(() => this.start());
      const game = await whileSlow(starting, (isSlow) => this.notify(isSlow ? this.words.say("waiting") : "", true));
      if (!this.isConnected) return;
      await this.showGame(game, this.newVisit());
      if (game.status === "playing") this.announce("start", game);
    } catch (error) {
      this.#wantsToPlay = error instanceof Problem && error.status === 401;
      this.notify(this.explain(error), true);
    } finally {
      button?.removeAttribute("aria-busy");
    }
  }

  /**
   * @param {Schemas["Game"]} first
   * @param {AbortSignal} signal
   */
  async showGame(first, signal) {
    const [[{ GameScreen }, styles], { title, ...extras }] = await Promise.all([loadTable(), this.extras(first)]);
    if (signal.aborted) return;
    const hadFocus = this.shadowRoot?.activeElement;
    this.game = first;
    this.wear(styles);
    const screen = new GameScreen(first, {
      ...extras,
      root: this.frame,
      api: reader,
      words: this.words,
      signal,
      heading: h("h2", h("bdi", title)),
      onChange: (game) => this.#follow(game),
      onProblem: (error) => ([401, 403, 404].includes(error.status) ? this.restart() : this.notify(this.explain(error))),
      notify: this.notify,
      narrate: this.narrate,
      openDialog: this.openDialog,
    });
    this.stage.replaceChildren(screen.element);
    if (hadFocus) screen.focus();
  }

  /** @param {OpenGame} game */
  #follow(game) {
    const hasJustEnded = this.game?.status === "playing" && game.status !== "playing";
    this.game = game;
    if (!hasJustEnded) return;
    this.announce("finish", game);
    reader.tell("played");
  }
}
