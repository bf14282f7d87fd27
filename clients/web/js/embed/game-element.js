// @ts-check
// An element that is played: a cover with a Play button, and then the table, whose code is fetched only then.
import { Problem } from "../fairdeal/errors.js";
import { colourSuits } from "../table/suits.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { whileSlow } from "../ui/patience.js";
import { FairdealElement } from "./element.js";
import { PAIRING } from "./links.js";
import { reader, store } from "./reader.js";
import { loadStyles, STYLES_IN_PLAY } from "./styles.js";

/** @import { OpenGame, Schemas } from "../fairdeal/index.js" */
/** @import { Place } from "../table/screen.js" */
/** @typedef {typeof import("./on-demand.js")} Parts */
/** @typedef {Pick<Place, "terms" | "ending" | "tools"> & {title: string}} Extras */
/** @typedef {() => Promise<Schemas["Game"]>} Start */

const FAN = { A: "spades", K: "spades", Q: "hearts" };
const CAN_DRAW_CARDS = CSS.supports("selector(&)") && CSS.supports("container-type: size");

export class GameElement extends FairdealElement {
  /** @type {Schemas["Game"] | null} The one on the table. */
  game = null;
  /** @type {string | null} Where to play instead, if this browser will forget a player here. */
  ownTab = null;
  /** @type {Promise<void> | null} */
  #starting = null;
  /** @type {Start | null} What was pressed, and waits for the site to sign the reader in. */
  #wanted = null;

  /** @returns {Promise<Schemas["Game"]>} */
  async start() {
    throw new TypeError("A subclass starts its own kind of game.");
  }

  /** @type {(game: Schemas["Game"], parts: Parts, signal: AbortSignal) => Extras} */
  extras(_game, _parts, _signal) {
    throw new TypeError("A subclass adds its own words to the table.");
  }

  /** @type {(game: Schemas["Game"]) => boolean} Whether the page is told of a game's start and finish. */
  isAnnounced(_game) {
    return true;
  }

  /** @returns {Record<string, () => unknown>} What a subclass adds to the menu. */
  menuEntries() {
    return {};
  }

  get isInPlay() {
    return this.game?.status === "playing";
  }

  restart() {
    this.game = null;
    colourSuits(store, this.frame);
    return super.restart();
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    reader.events.addEventListener("suits", () => colourSuits(store, this.frame), { signal });
    addEventListener("hashchange", () => this.#offerPairing(), { signal });
  }

  /** A renewed token leaves the game as it is. Another reader's takes it away. */
  async onCredential() {
    this.notify("");
    await this.#starting; // A quick site answers before the press that asked it has failed.
    if (this.#wanted && reader.isVouchedFor) return this.play(this.#wanted);
    const isSame = this.game && this.game.player.id === (await reader.playerId().catch(() => this.game?.player.id));
    if (!isSame && !(this.game && reader.isWaiting)) this.restart();
  }

  /** @param {Event} event */
  onSignIn(event) {
    if (this.isInPlay) this.notify(this.words.pick("problems", "unauthorized"), true);
    super.onSignIn(event);
  }

  /** @returns {Promise<Parts>} */
  async loadParts() {
    try {
      const [parts, styles] = await Promise.all([import("./on-demand.js"), loadStyles(STYLES_IN_PLAY)]);
      this.wear(styles);
      return parts;
    } catch (cause) {
      throw await this.handOver(cause);
    }
  }

  /** @param {(parts: Parts) => unknown} action */
  withParts = (action) => this.attempt(async () => action(await this.loadParts()));

  openMenu = () => this.withParts(({ openMenu }) => openMenu(this, this.menuEntries()));

  /** The first element to see such a link takes its code out of the address. */
  #offerPairing() {
    if (!location.hash.startsWith(PAIRING)) return;
    const code = location.hash.slice(PAIRING.length);
    history.replaceState(history.state, "", location.href.split("#")[0]);
    this.scrollIntoView({ block: "center" });
    this.withParts(({ openCodeForm }) => openCodeForm(this, code));
  }

  /**
   * @param {object} cover
   * @param {string} cover.title
   * @param {unknown} cover.subtitle
   * @param {unknown} cover.content
   * @param {import("../table/rules.js").Terms} cover.terms
   * @param {boolean} [cover.canPlay]
   * @param {unknown} [cover.before] Actions on either side of Play. One before it is the one to press.
   * @param {unknown} [cover.after]
   * @param {() => unknown} [cover.practise]
   */
  showCover({ title, subtitle, content, terms, canPlay = true, before, after, practise }) {
    const { words } = this;
    const fan = Object.entries(FAN).map(([rank, suit]) =>
      h("div.card", { "data-rank": rank, "data-suit": suit }, h("b", words.sign(rank))));
    const openRules = () => this.withParts(({ help }) => this.openDialog(...help(words, terms, { practise })));
    const isForgotten = canPlay && !reader.isVouchedFor && (this.ownTab || !store.isLasting());
    const ownTab = isForgotten && this.ownTab && h("a.button.primary", { href: this.ownTab, target: "_blank" }, words.pick("ownTab", "open"));
    const first = ownTab || before;
    const play = h(`button.button.${first ? "plain" : "primary"}`, { part: "play", onclick: () => this.play() }, words.say("play"));
    this.stage.replaceChildren(h("div.cover",
      h("div.fan", { "aria-hidden": "true" }, fan),
      h("div", h("h2", h("bdi", title)), h("p.lead", subtitle)),
      content,
      isForgotten && h("p.warning", ownTab ? words.pick("ownTab", "why") : words.say("forgetful")),
      CAN_DRAW_CARDS
        ? h("div.actions", first, canPlay && play, h("button.button.plain", { onclick: openRules }, words.pick("learn", "how")), after)
        : h("p.warning", words.pick("absence", "oldBrowser")),
      h("button.tool", { "aria-label": words.pick("tools", "menu"), onclick: this.openMenu }, icon("menu"))));
    this.#offerPairing();
  }

  /** @param {Start} [start] Without it, the element's own game. */
  play(start) {
    this.#starting ??= this.#play(start ?? (() => this.start())).finally(() => {
      this.#starting = null;
      if (!start) this.successor?.restart().then(() => this.successor?.isInPlay || this.successor?.play?.());
    });
  }

  /** @param {Start} start */
  async #play(start) {
    this.#wanted = null;
    this.notify("");
    const button = this.stage.querySelector("[part=play]");
    button?.setAttribute("aria-busy", "true");
    try {
      // An attempt's time runs from its start, so the table must be ready by then.
      const starting = this.loadParts().then(() => reader.enter(this.words)).then(start);
      const game = await whileSlow(starting, (isSlow) => this.notify(isSlow ? this.words.say("waiting") : "", true));
      if (!this.isConnected) return;
      await this.showGame(game, this.newVisit());
      if (game.status === "playing" && this.isAnnounced(game)) this.announce("start", game);
    } catch (error) {
      if (error instanceof Problem && error.status === 401) this.#wanted = start;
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
    const parts = await this.loadParts();
    if (signal.aborted) return;
    const { title, tools, ...extras } = this.extras(first, parts, signal);
    const hadFocus = this.shadowRoot?.activeElement;
    this.game = first;
    const screen = new parts.GameScreen(first, {
      ...extras,
      tools: { menu: this.openMenu, ...tools },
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
    this.#offerPairing();
  }

  /** @param {OpenGame} game */
  #follow(game) {
    const hasJustEnded = this.isInPlay && game.status !== "playing";
    this.game = game;
    if (!hasJustEnded || !this.isAnnounced(game)) return;
    this.announce("finish", game);
    if (game.series_id) reader.tell("played");
  }
}
