// @ts-check
// The rules of the game at hand, and its keys.
import { capital } from "../lang/words.js";
import { h } from "../ui/dom.js";
import { lesson } from "./lesson.js";

/** @import { Words } from "../lang/words.js" */
/** @typedef {{variant: string, options: Record<string, unknown>, mode: string, own_shuffle?: boolean, nonce?: string | null}} Terms */

/**
 * Where two options change the same sentence, the later in the alphabet includes the earlier.
 * @param {Words} words
 * @param {Pick<Terms, "variant" | "options">} terms
 */
function optionsText(words, { variant, options }) {
  const changed = Object.entries(options).map((option) => option.join(":")).filter((each) => words.has("options", each));
  return words.pick("options", changed.sort().at(-1) ?? variant);
}

/** @type {typeof optionsText} */
export const rulesText = (words, terms) => words.pick("rules", terms.variant, { options: optionsText(words, terms) });

/**
 * The title and content of a dialog.
 * @param {Words} words
 * @param {Terms} terms
 * @param {object} [more]
 * @param {Record<string, string>} [more.shortcuts] What each letter does in this game.
 * @param {() => unknown} [more.practise] Starts the practice deal.
 * @returns {[string, HTMLElement]}
 */
export function help(words, terms, { shortcuts = {}, practise } = {}) {
  const keys = [
    ...["arrows", "digits", "enter", "escape"].map((key) => [
      key === "digits" ? "1–7" : words.pick("keyNames", key),
      words.pick("keys", key),
    ]),
    ...Object.entries(shortcuts).map((shortcut) => shortcut.map(capital)),
  ];
  const inFull = h("div.stack",
    h("p", rulesText(words, terms)),
    h("p.lead", words.say("gestures")),
    Object.entries({ h: "hint", p: "peek" }).map(([key, tool]) =>
      shortcuts[key] && h("p.lead", `${shortcuts[key]}: ${words.pick("toolTips", tool)}.`)),
    terms.mode === "ranked" && h("p.lead", words.say("rankedRules")),
    (terms.own_shuffle || typeof terms.nonce === "string") && h("p.lead", words.say("ownShuffle")),
    h("dl.keys", keys.map(([key, does]) => h("div", h("dt", h("kbd", key)), h("dd", does)))));
  const pictures = lesson(words, terms.variant);
  const content = h("div.stack.rules", { tabindex: -1, autofocus: true },
    pictures,
    pictures && h("p.note", optionsText(words, terms)),
    pictures && practise && h("button.button.primary", { type: "button", onclick: practise }, words.pick("learn", "start")),
    h("details", { open: !pictures }, h("summary", words.pick("learn", "rules")), inFull));
  return [words.say("howToPlay", { game: words.pick("variants", terms.variant) }), content];
}
