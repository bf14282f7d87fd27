// @ts-check
// The challenges that have closed, with the player's own results, to play as practice.
import { button } from "../table/panels.js";
import { fill, h } from "../ui/dom.js";
import { attemptOn, placeText } from "./results.js";

/** @import { Schemas } from "../fairdeal/index.js" */
/** @import { Host } from "./results.js" */

const PAGE = 10;

/**
 * @param {Host} host
 * @param {Schemas["Series"]} series
 */
export function openPastDays(host, { id: series_id, period_days }) {
  const { words } = host;
  const [list, foot] = [h("ol.days"), h("div.stack")];
  const dialog = host.openDialog(words.pick("pastDays", "title"), h("div.stack", h("p.lead", words.pick("pastDays", "lead")), list, foot));

  /** @type {(challenge: Schemas["Challenge"], attempt: ReturnType<typeof attemptOn>) => HTMLElement} */
  function row({ date, variant, options, deal }, attempt) {
    const practise = () => {
      dialog.close();
      host.practise({ variant, options, deal });
    };
    const result = attempt && [words.say("cardsLeft", { count: attempt.score }), placeText(words, attempt)].filter(Boolean);
    return h("li", h("button.button.plain", { onclick: practise }, words.days(date, period_days), result && h("small", result.join(" · "))));
  }

  /** @param {string | null} cursor */
  async function load(cursor) {
    fill(foot);
    try {
      const { items, next } = await host.look("/v1/series/{series_id}/challenges", { series_id, limit: PAGE, cursor });
      const closed = items.filter(({ deal }) => deal);
      const months = [...new Set(closed.map(({ date }) => date.slice(0, 7)))];
      const results = await Promise.all(months.map((month) => host.results(series_id, month)));
      list.append(...closed.map((each) => row(each, attemptOn(results[months.indexOf(each.date.slice(0, 7))], each.date))));
      fill(foot, next && button(words.pick("pastDays", "more"), () => load(next)), !list.firstChild && h("p", words.pick("pastDays", "none")));
    } catch (error) {
      fill(foot, h("p", { role: "alert" }, words.refusal(error)), button(words.say("tryAgain"), () => load(cursor)));
    }
  }

  load(null);
}
