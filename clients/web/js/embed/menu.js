// @ts-check
// The reader's own menu: their name, their suits, another device, and their data.
import { Problem } from "../fairdeal/errors.js";
import { deviceLabel } from "../fairdeal/player.js";
import { button } from "../table/panels.js";
import { suitsSwitch } from "../table/suits.js";
import { download, fill, h } from "../ui/dom.js";
import { PAIRING } from "./links.js";
import { reader, store } from "./reader.js";

/** @import { FairdealElement } from "./element.js" */
/** @typedef {{name: string | null, token: string}} Shown Each action sends this token, whoever another tab signs in. */

/**
 * @param {FairdealElement} element
 * @param {Record<string, () => unknown>} [more] The element's own entries, by their labels.
 */
export async function openMenu(element, more = {}) {
  const { words } = element;
  const say = (/** @type {string} */ choice, name = "") => words.pick("menu", choice, { name });
  const [token, isOwn] = [await reader.currentToken(), !reader.isVouchedFor];
  const [earlierToken] = isOwn ? reader.keptPlayer.earlierTokens : [];
  const [player, earlier] = await Promise.all([token, earlierToken].map((each) => (each ? reader.keptPlayer.holderOf(each) : null)));
  const shown = player && token && { name: player.name, token };

  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const entry = (label, action) => button(label, () => element.attempt(action));
  const rename = shown && !reader.isNamedBySite && entry(words.say("changeName"), () => openRename(element, shown));
  if (rename) rename.part = "rename";
  element.openDialog(words.pick("tools", "menu"), h("div.menu",
    shown && h("p.lead", say("playingAs", isolated(shown.name))),
    suitsSwitch(words, store, () => reader.tell("suits")),
    Object.entries(more).map(([label, action]) => entry(label, action)),
    rename,
    shown && isOwn && entry(say("move"), () => openPairing(element, shown)),
    isOwn && entry(say("enter"), () => openCodeForm(element)),
    earlier && earlier.id !== player?.id && entry(say("back", isolated(earlier.name)), () => reader.switchTo(earlierToken)),
    shown && entry(say("save"), async () => download("fairdeal-export.ndjson", await reader.file("/v1/me/export", {}, { token }))),
    shown && entry(say("erase"), () => openErasing(element, shown))));
}

/** Keeps a right-to-left name from reordering the sentence around it. */
const isolated = (/** @type {string | null} */ name) => `\u2068${name ?? ""}\u2069`;

/**
 * A dialog that closes once `send` has worked, and otherwise says why it has not.
 * @param {FairdealElement} element
 * @param {{title: string, content: unknown, verb: string, send: () => Promise<unknown>, ifRefused?: string}} form
 */
function openForm(element, { title, content, verb, send, ifRefused }) {
  const [refusal, submit] = [h("p", { role: "alert" }), h("button.button.primary", verb)];
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (submit.ariaBusy) return;
    submit.ariaBusy = "true";
    try {
      await send();
      dialog.close();
    } catch (error) {
      const isOfTheInput = error instanceof Problem && [403, 404, 422].includes(error.status);
      fill(refusal, (isOfTheInput && ifRefused) || element.explain(error));
    }
    submit.ariaBusy = null;
  }
  const cancel = button(element.words.pick("menu", "keep"), () => dialog.close());
  const dialog = element.openDialog(title, h("form.stack", { onsubmit }, content, refusal, h("div.actions", cancel, submit)));
}

/** @type {(label: string, input: HTMLElement) => HTMLElement} */
const field = (label, input) => h("label.field", h("span", label), input);

/** @type {(element: FairdealElement, shown: Shown) => void} */
function openRename(element, { name, token }) {
  const { say } = element.words;
  const input = h("input", { value: name, required: true, autocomplete: "nickname" });
  async function send() {
    await reader.patch("/v1/me", { body: { name: input.value.trim() } }, { token });
    reader.tell("played");
  }
  openForm(element, { title: say("changeName"), content: field(say("publicName"), input), verb: say("save"), send, ifRefused: say("badName") });
}

/** @type {(element: FairdealElement, shown: Shown) => Promise<void>} */
async function openPairing(element, { token }) {
  const say = (/** @type {string} */ choice) => element.words.pick("menu", choice);
  const { code } = await reader.post("/v1/me/pairings", {}, { token });
  /** @param {string} value */
  const readable = (value) => h("input", { readonly: true, value, onfocus: (/** @type {any} */ event) => event.target.select() });
  element.openDialog(say("move"), h("div.stack",
    field(say("link"), readable(new URL(PAIRING + code, location.href).href)),
    field(say("code"), readable(code)),
    h("p.note", say("once"))));
}

/**
 * A link fills the code in and still asks: the link may come from a stranger, and a preview must not use its code up.
 * @param {FairdealElement} element
 */
export function openCodeForm(element, code = "") {
  const say = (/** @type {string} */ choice) => element.words.pick("menu", choice);
  const input = h("input", { value: code, required: true, autocomplete: "off", autocapitalize: "characters", spellcheck: "false" });
  async function send() {
    const body = { code: input.value.split(PAIRING).at(-1).trim(), label: deviceLabel() };
    reader.switchTo((await reader.post("/v1/pairings", { body }, { token: null })).token);
  }
  const content = [field(say("fromOther"), input), h("p.note", say("replaces"))];
  openForm(element, { title: say("enter"), content, verb: say("accept"), send, ifRefused: say("badCode") });
}

/** @type {(element: FairdealElement, shown: Shown) => void} */
function openErasing(element, { name, token }) {
  const { pick } = element.words;
  async function send() {
    await reader.delete("/v1/me", {}, { token });
    reader.forget(token);
    element.notify(pick("menu", "erased"));
  }
  const content = h("p", pick("menu", "eraseText", { name: isolated(name) }));
  openForm(element, { title: pick("menu", "erase"), content, verb: pick("menu", "erase"), send });
}
