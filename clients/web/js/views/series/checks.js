// @ts-check
// Offering a signed file: a check in this browser, its download, and the command for a fuller check.
import { api } from "../../app/account.js";
import { h } from "../../ui/dom.js";
import { explain } from "../../ui/notices.js";
import { button, download } from "../../ui/widgets.js";
import { checkProof, replayAdvice } from "../proofs.js";
import { finding } from "../verdict.js";

/** @import { Schemas } from "../../fairdeal/index.js" */
/** @import { Expected } from "../proofs.js" */
/**
 * @typedef {object} SignedFile
 * @property {any} path
 * @property {any} named The parameters of its path and query.
 * @property {string} name As the server names it, which a browser prefers to a link's own.
 * @property {Expected} expected
 * @property {number} [bytes] About how large it is, if it can be large.
 */

const MOST_BYTES_IN_BROWSER = 50e6;

/**
 * A part of a page that is built anew only when its key changes. So a check outlasts the page's refreshes, but not a
 * change to what it checked.
 */
export class Keyed {
  element = h("div.stack");
  #key = "";

  /**
   * @param {unknown[]} key
   * @param {() => unknown} make
   */
  show(key, make) {
    if (this.#key === JSON.stringify(key)) return;
    this.#key = JSON.stringify(key);
    this.element.replaceChildren(...h("div", make()).childNodes);
  }
}

/**
 * A button that checks a file, and where its verdict goes.
 * @param {string} label
 * @param {SignedFile} file
 * @param {string} [style]
 */
export function checker(label, { path, named, expected }, style) {
  const found = h("div.stack", { role: "status" });
  const check = () => showCheck(found, (progress) => checkProof(api.lines(path, named), progress, expected));
  return [button(label, check, style), found];
}

/**
 * @param {Schemas["Series"]} series
 * @param {SignedFile} file
 * @param {[checking: string, saving: string]} labels
 */
export function offer(series, file, [checking, saving]) {
  const { path, named, name, expected, bytes } = file;
  const isLarge = bytes !== undefined && bytes > MOST_BYTES_IN_BROWSER;
  const [check, found] = isLarge ? [] : checker(checking, file, bytes === undefined ? "primary" : "plain");
  // A link saves a file of any size, and in its own tab it shows a refusal. But it cannot carry a token.
  const save = isLarge && !series.invite_only
    ? h("a.button.plain", { href: api.url(path, named), target: "_blank" }, saving)
    : button(saving, async () => download(name, await api.file(path, named), "application/x-ndjson"));
  return [
    bytes !== undefined && h("p", `About ${sizeName(bytes)}.`, isLarge && " That is too large to check in a browser."),
    h("div.actions", check, save),
    found,
    replayAdvice(name, expected.root),
  ];
}

/** @param {number} bytes */
function sizeName(bytes) {
  const [size, unit] = bytes >= 1e9 ? [1e9, "GB"] : bytes >= 1e6 ? [1e6, "MB"] : [1e3, "KB"];
  return `${Math.max(1, Number((bytes / size).toPrecision(2)))} ${unit}`;
}

/**
 * @param {HTMLElement} element
 * @param {(progress: HTMLElement) => Promise<unknown>} check
 */
export async function showCheck(element, check) {
  const progress = h("p.note", "Checking…");
  element.replaceChildren(progress);
  const found = await check(progress).catch((error) => [
    finding(false, "This could not be checked", explain(error)),
    h("div.actions", button("Try again", () => showCheck(element, check))),
  ]);
  element.replaceChildren(...h("div", found).childNodes);
}
