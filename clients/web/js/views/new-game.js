// @ts-check
// The New game dialog, and the fields for a game's rules, which hosting shares.
import { variantOf, variants } from "../app/catalogue.js";
import { remember } from "../app/storage.js";
import { go } from "../router.js";
import { h } from "../ui/dom.js";
import { whileSlow } from "../ui/patience.js";
import { field, form, openDialog, toggle } from "../ui/widgets.js";
import { capital, moment } from "../ui/words.js";
import { deal, gameHash, usualDifficulty } from "./deals.js";

/** @import { Schemas } from "../fairdeal/index.js" */

const DIFFICULTIES = ["any", "easy", "medium", "hard"];

/**
 * Fields for a variant and its options, set as in `like`. `readRules` reads them back.
 * @param {{variant: string, options?: Record<string, unknown>}} like
 */
export function rulesFields(like = { variant: variants[0].id }) {
  const options = h("div.stack");
  /** @param {string} id */
  const showOptions = (id) => {
    const known = variantOf(id)?.options ?? [];
    const given = (id === like.variant && like.options) || {};
    const boxes = known.map(({ name, description, default: usual }) =>
      toggle(`option.${name}`, capital(name.replaceAll("_", " ")), description, Boolean(given[name] ?? usual)));
    options.replaceChildren(...boxes);
    showImplied(known, boxes.map((box) => box.querySelector("input")));
  };
  showOptions(like.variant);
  return [variantChoice(like.variant, showOptions), options];
}

/**
 * Where two options rewrite the same rule, the later includes the earlier. That one is then shown as on, and goes back
 * to its default when the later is turned off.
 * @param {Schemas["Option"][]} options
 * @param {HTMLInputElement[]} boxes
 */
function showImplied(options, boxes) {
  const update = () => options.forEach(({ replaces, default: usual }, at) => {
    const box = boxes[at];
    const isImplied = options.some((other, later) => later > at && other.replaces === replaces && boxes[later].checked);
    if (isImplied !== box.disabled) Object.assign(box, { disabled: isImplied, checked: isImplied || usual });
  });
  for (const box of boxes) box.addEventListener("change", update);
  update();
}

/**
 * @param {string} chosen
 * @param {(id: string) => unknown} [onChange]
 */
export function variantChoice(chosen, onChange) {
  return h("div.segments", { role: "radiogroup", "aria-label": "Game" }, variants.map(({ id, name }) => {
    const radio = { type: "radio", name: "variant", value: id, checked: id === chosen, onchange: () => onChange?.(id) };
    return h("label", h("input", radio), name);
  }));
}

/** @param {FormData} data */
export function readRules(data) {
  const variant = String(data.get("variant"));
  const options = variantOf(variant)?.options.map(({ name }) => [name, data.has(`option.${name}`)]);
  return { variant, options: Object.fromEntries(options ?? []) };
}

/** @param {Schemas["Game"]} like The game on the table. */
export function openNewGame(like) {
  const exact = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const seed = h("input", { name: "seed", maxlength: 128, placeholder: "Any text, or none", ...exact });
  const usual = usualDifficulty() ?? "any";
  const levels = DIFFICULTIES.map((value) => h("option", { value, selected: value === usual }, capital(value)));
  const fields = [
    like.status === "playing" && like.deadline && h("p.warning", leavingText(like, like.deadline)),
    rulesFields(like),
    toggle("winnable", "Winnable", "Only a deal that the solver has won.", like.winnable || usual !== "any"),
    toggle("ranked", "Ranked", "It counts, and must end within 24 hours. No undo, no hints."),
    h("div.fields.two", field("Difficulty", h("select", { name: "difficulty" }, levels)), field("Seed", seed)),
  ];
  const choices = form(fields, "Deal", async (/** @type {FormData} */ data) => {
    const request = readTerms(data);
    // A ranked game counts from the moment that it is dealt, so it is shown even if the dialog was closed.
    const isBinding = request.mode === "ranked";
    const game = await (isBinding ? holdOpen(dialog, deal(request)) : deal(request));
    if (!dialog.open && !isBinding) return;
    if (data.has("difficulty")) remember("difficulty", String(data.get("difficulty")));
    go(gameHash(game));
  });
  keepConsistent(choices);
  const dialog = openDialog("New game", choices);
}

/** @param {FormData} data */
function readTerms(data) {
  const [seed, difficulty] = [data.get("seed"), data.get("difficulty") ?? "any"];
  const picked = difficulty === "any" ? { winnable: data.has("winnable") } : { difficulty };
  return { ...readRules(data), ...(seed ? { deal: { seed } } : picked), mode: data.has("ranked") ? "ranked" : "casual" };
}

/**
 * No control may show a choice that will not be honoured. A seed leaves the server nothing to pick, a ranked game
 * takes neither a seed nor a difficulty, and a graded deal is always winnable.
 * @param {HTMLFormElement} choices
 */
function keepConsistent(choices) {
  const { seed, winnable, ranked, difficulty } = /** @type {Record<string, any>} */ (choices.elements);
  const wanted = { winnable: winnable.checked, difficulty: difficulty.value, seed: "" };
  choices.addEventListener("input", ({ target }) => {
    if (target === seed) wanted.seed = seed.value;
    if (target === winnable) Object.assign(wanted, { winnable: winnable.checked, difficulty: "any" });
    if (target === difficulty) wanted.difficulty = difficulty.value;
    if (target !== seed) seed.value = ranked.checked ? "" : wanted.seed;
    seed.disabled = ranked.checked;
    winnable.disabled = seed.value !== "";
    difficulty.disabled = winnable.disabled || ranked.checked;
    difficulty.value = difficulty.disabled ? "any" : wanted.difficulty;
    winnable.checked = !winnable.disabled && (wanted.winnable || wanted.difficulty !== "any");
  });
}

/**
 * @template T
 * @param {HTMLDialogElement} dialog
 * @param {Promise<T>} work
 */
function holdOpen(dialog, work) {
  const hold = (/** @type {boolean} */ isHeld) => {
    dialog.setAttribute("closedby", isHeld ? "none" : "any");
    dialog.oncancel = () => !isHeld;
    dialog.querySelector(":scope > .tool")?.toggleAttribute("disabled", isHeld);
  };
  hold(true);
  return whileSlow(work, () => hold(false)).finally(() => hold(false));
}

/**
 * @param {Schemas["Game"]} game
 * @param {string} deadline
 */
function leavingText({ match_id: matchId, challenge_id: challengeId }, deadline) {
  const what = matchId ? "round of the match" : challengeId ? "attempt at the challenge" : "ranked game";
  return `Your ${what} is still in play, and its clock runs on. Come back to it from your profile by ${moment(deadline)}`
    + ", or it ends unwon, with the cards that are left.";
}
