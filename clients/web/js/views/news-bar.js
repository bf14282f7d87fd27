// @ts-check
// The bar under the masthead, which tells the player on any screen what others have done.
import { recallAll, remember } from "../app/storage.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { linkButton } from "../ui/widgets.js";

/**
 * @typedef {object} News
 * @property {string} key Names it for as long as it is dismissed.
 * @property {unknown} text
 * @property {string} hash Where to read more.
 * @property {string} toldBy A selector for a page that says the same, and so needs no bar.
 * @property {string} [urgently] What the title says while the tab is in the background, whatever its page.
 */

const MOST_DISMISSED = 100;

/** @type {Record<"matches" | "series", News[]>} The more pressing come first. */
const bySource = { matches: [], series: [] };
let titleMark = "";

/**
 * Replace all that one source has to tell.
 * @param {keyof typeof bySource} source
 * @param {News[]} news
 */
export function tell(source, news) {
  bySource[source] = news;
  show();
}

function show() {
  const dismissed = recallAll("dismissed");
  const all = Object.values(bySource).flat().filter(({ key }) => !dismissed.includes(key));
  const news = all.find(({ toldBy }) => !document.querySelector(`main :is(${toldBy})`));
  const dismiss = () => {
    remember("dismissed", [news?.key ?? "", ...dismissed].slice(0, MOST_DISMISSED));
    show();
    document.querySelector("main")?.focus({ preventScroll: true });
  };
  fill(document.getElementById("call"), news && [
    h("p", news.text),
    linkButton("Open", news.hash, "primary"),
    h("button.tool", { "aria-label": "Dismiss", "data-call": news.key, onclick: dismiss }, icon("close")),
  ]);

  const urgent = document.hidden && all.find(({ urgently }) => urgently)?.urgently;
  const title = document.title.startsWith(titleMark) ? document.title.slice(titleMark.length) : document.title;
  titleMark = urgent ? `● ${urgent} · ` : news ? "● " : "";
  document.title = titleMark + title;
}

document.addEventListener("viewshown", show);
document.addEventListener("visibilitychange", show);
