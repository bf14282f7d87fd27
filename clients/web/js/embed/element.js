// @ts-check
// What the elements share: a frame of fixed size in a shadow root, their words, and starting over when told to.
import { Problem, Unreachable } from "../fairdeal/errors.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { whileSlow } from "../ui/patience.js";
import { keepFresh } from "../ui/refresh.js";
import { FEW_WORDS, wordsFor } from "./language.js";
import { API, reader } from "./reader.js";
import { loadStyles, STYLES, sizes } from "./styles.js";

/** @import { Messages } from "../lang/words.js" */

const OF_THE_READER = ["token", "id-token", "player-name"];
const PARTS = "frame, play, share, rename, standing, welcome, row, mine";
const RETRY_MS = 60_000;

/** @type {Set<FairdealElement>} */
const connected = new Set();
/** @type {WeakSet<Event>} */
const asked = new WeakSet();

export const isAnyInPlay = () => [...connected].some((element) => element.isInPlay);

/** A page may log its user out by replacing the elements. Removal alone keeps the token, for moves still on their way. */
function forgetWhatNoneGives() {
  for (const name of OF_THE_READER) {
    if (![...connected].some((element) => element.hasAttribute(name))) reader.give(name, null);
  }
}

/** A subclass has `read(signal)`, which fetches, and `show(whatWasRead, signal)`. */
export class FairdealElement extends HTMLElement {
  static observedAttributes = ["lang", "messages", ...OF_THE_READER];

  /** @type {typeof FairdealElement | undefined} This element in a later release, which index.js sets. */
  static successor;

  /** @type {FairdealElement & {play?: () => void} | null} The element to which this one has handed over. */
  successor = null;
  words = FEW_WORDS;
  stage = h("div.stage");
  #notice = h("p.notice", { role: "status" });
  #narration = h("p.spoken", { "aria-live": "polite" });
  frame = h("div.frame", { part: "frame", tabindex: -1 }, this.stage, this.#notice, this.#narration);
  #root = this.attachShadow({ mode: "open" });
  #connection = new AbortController();
  #visit = new AbortController();
  /** @type {Messages | null} */
  #messages = null;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sizes];
    this.#root.append(this.frame);
    // Outside the shadow root a key seems to come from the element, so the page's shortcuts would not spare a field.
    for (const type of ["keydown", "keypress", "keyup"]) {
      this.frame.addEventListener(type, (/** @type {any} */ event) => event.target.matches("input, textarea") && event.stopPropagation());
    }
    // A page may have set the property before the element was defined, where it now hides the setter.
    const early = Object.getOwnPropertyDescriptor(this, "messages");
    if (early && Reflect.deleteProperty(this, "messages")) this.#messages = early.value;
  }

  /** The site's own words, in place of any of ours. */
  get messages() {
    return this.#messages;
  }

  set messages(messages) {
    this.#messages = messages;
    if (this.successor) this.successor.messages = messages;
    this.restart();
  }

  get isInPlay() {
    return false;
  }

  /** Aborts when what is shown now is taken away. */
  get visit() {
    return this.#visit.signal;
  }

  /** @param {AbortSignal} _signal Aborts when the element leaves the page. */
  listen(_signal) {}

  connectedCallback() {
    if (this.successor) return;
    connected.add(this);
    for (const name of OF_THE_READER) if (this.hasAttribute(name)) reader.give(name, this.getAttribute(name));
    queueMicrotask(forgetWhatNoneGives);
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    reader.events.addEventListener("credential", () => this.onCredential(), { signal });
    reader.events.addEventListener("sign-in", (event) => this.onSignIn(event), { signal });
    this.listen(signal);
    this.restart();
  }

  disconnectedCallback() {
    connected.delete(this);
    this.#connection.abort();
    this.#visit.abort();
  }

  /** @type {(name: string, old: string | null, value: string | null) => void} */
  attributeChangedCallback(name, old, value) {
    if (this.successor) value === null ? this.successor.removeAttribute(name) : this.successor.setAttribute(name, value);
    else if (OF_THE_READER.includes(name)) reader.give(name, value);
    else if (old !== value) this.restart();
  }

  onCredential() {
    this.restart();
  }

  /**
   * The page is asked once, whatever the number of elements.
   * @param {Event} event
   */
  onSignIn(event) {
    if (asked.has(event)) return;
    asked.add(event);
    this.announce("sign-in");
  }

  /**
   * @param {AbortSignal} _signal
   * @returns {Promise<any>}
   */
  async read(_signal) {
    return null;
  }

  /** @type {(read: any, signal: AbortSignal) => Promise<void> | void} */
  show(_read, _signal) {}

  async restart() {
    const signal = this.newVisit();
    await null; // Attributes come one at a time, and another element may be about to give the reader's token.
    if (signal.aborted || !this.isConnected || this.successor) return;
    const dressing = this.#dress(signal);
    const onSlow = (/** @type {boolean} */ isSlow) => signal.aborted || this.notify(isSlow ? this.words.say("waiting") : "");
    try {
      const [read] = await whileSlow(Promise.all([this.read(signal), dressing]), onSlow);
      if (!signal.aborted) await this.show(read, signal);
    } catch (error) {
      await dressing.catch(() => {});
      if (!signal.aborted) this.#showFailure(error, signal);
    }
  }

  /**
   * When a file cannot be fetched, the server may have been upgraded since the page was opened. So fetch the present
   * release, and have its elements take the places of these. Gives the error to throw.
   * @param {unknown} cause
   */
  async handOver(cause) {
    const isRenewed = () => Object(this.constructor).successor;
    try {
      await import(`${API}/embed.js?${Date.now()}`);
      // The release is the same. A browser never fetches a module again that has failed, unless at another address.
      if (!isRenewed()) await import(`${API}/js/embed/index.js`);
      for (const element of connected) if (element === this || !element.isInPlay) element.#makeWay();
    } catch {
      // The server is out of reach, which the error says.
    }
    return new Unreachable("The element's files could not be fetched.", { cause });
  }

  #makeWay() {
    const { successor: Successor } = Object(this.constructor);
    if (!Successor) return;
    if (!Object.hasOwn(Successor, "tag")) {
      Successor.tag = `${this.localName}-${Date.now()}`;
      customElements.define(Successor.tag, Successor);
    }
    const next = Object.assign(new Successor(), { messages: this.#messages, ownTab: Object(this).ownTab });
    for (const name of Successor.observedAttributes) if (this.hasAttribute(name)) next.setAttribute(name, this.getAttribute(name));
    next.setAttribute("exportparts", PARTS);
    next.style.margin = "0";
    this.disconnectedCallback();
    this.successor = next;
    this.#root.replaceChildren(next);
  }

  /**
   * Run what the reader asked for, and tell them if it fails.
   * @param {() => unknown} action
   */
  async attempt(action) {
    try {
      await action();
    } catch (error) {
      this.notify(this.explain(error));
    }
  }

  /** End all that belongs to what is shown now. */
  newVisit() {
    this.#visit.abort();
    this.#visit = new AbortController();
    this.frame.querySelector("dialog[open]")?.close();
    return this.#visit.signal;
  }

  /** @param {CSSStyleSheet[]} styles A table that is still on show keeps its own. */
  wear(styles) {
    if (styles.length > this.#root.adoptedStyleSheets.length) this.#root.adoptedStyleSheets = styles;
  }

  /** @param {AbortSignal} signal */
  async #dress(signal) {
    const [styles, words] = await Promise.all([loadStyles(STYLES), wordsFor(this, this.#messages ?? this.getAttribute("messages"))]);
    if (signal.aborted) return;
    this.wear(styles);
    this.words = words;
    this.frame.lang = words.locale;
  }

  /**
   * @param {unknown} error
   * @param {AbortSignal} signal
   */
  #showFailure(error, signal) {
    const again = h("button.button.plain", { onclick: () => this.restart() }, this.words.say("tryAgain"));
    fill(this.stage, h("div.cover", h("p", this.explain(error)), again));
    keepFresh(() => this.restart(), signal, RETRY_MS, this);
  }

  /**
   * Anything but the server's refusal or silence is a bug, here or in the page, and also goes to the console.
   * @param {unknown} error
   */
  explain(error) {
    if (!(error instanceof Problem || error instanceof Unreachable)) reportError(error);
    // A wrong attribute is for the site's developer to mend, and the reader's words do not name it.
    if (error instanceof Problem && (error.status === 422 || error.code === "no_issuer")) console.warn(this, error.message);
    return Object(error).isMissingSeries ? this.words.pick("absence", "missing") : this.words.refusal(error);
  }

  /** @type {(name: string, detail?: unknown) => void} */
  announce(name, detail) {
    this.dispatchEvent(new CustomEvent(`fairdeal-${name}`, { detail: structuredClone(detail), bubbles: true, composed: true }));
  }

  /** @type {(text: string, lasts?: boolean) => void} */
  notify = (text, lasts = false) => this.#notice.replaceChildren(...(text ? [h(lasts ? "span.lasting" : "span", text)] : []));
  narrate = (/** @type {string} */ text) => this.#narration.replaceChildren(h("span", text));

  /**
   * It covers the element, and leaves the rest of the page in use.
   * @type {(title: string, ...content: unknown[]) => HTMLDialogElement}
   */
  openDialog = (title, ...content) => {
    // One that is opened from another takes its place, and gives the focus back to the same button.
    const earlier = this.frame.querySelector("dialog[open]");
    const opener = earlier ? earlier.opener : this.#root.activeElement;
    earlier?.remove();
    const close = h("button.tool", { "aria-label": this.words.pick("tools", "close"), onclick: () => dialog.close() }, icon("close"));
    const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && dialog.close();
    const onclose = () => {
      const hadFocus = this.#root.activeElement !== null || document.activeElement === document.body;
      dialog.remove();
      if (this.frame.querySelector("dialog[open]")) return;
      this.stage.inert = false;
      if (hadFocus) (opener?.isConnected ? opener : this.frame).focus({ preventScroll: true });
    };
    const dialog = h("dialog", { "aria-label": title, onkeydown, onclose }, h("h2", title), content, close);
    this.frame.append(Object.assign(dialog, { opener }));
    dialog.show();
    this.stage.inert = true;
    return dialog;
  };
}
