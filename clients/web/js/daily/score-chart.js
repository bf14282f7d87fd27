// @ts-check
// How many players ended on each score.
import { h } from "../ui/dom.js";

const MOST_BARS = 12;

/**
 * Wins get a bar of their own, and other scores share ranges. A bar is labelled with the top of its range.
 * @param {import("../lang/words.js").Words} words
 * @param {{score: number, count: number}[]} scores
 * @param {number | null} myScore
 */
export function scoreChart(words, scores, myScore) {
  const worst = Math.max(MOST_BARS - 1, ...scores.map(({ score }) => score));
  const width = Math.ceil(worst / (MOST_BARS - 1));
  const barOf = (/** @type {number} */ score) => Math.ceil(score / width);
  const totals = Array(barOf(worst) + 1).fill(0);
  for (const tally of scores) totals[barOf(tally.score)] += tally.count;
  // Five digits would not fit a bar on a phone.
  const { format } = new Intl.NumberFormat("en", { notation: "compact" });

  const bars = totals.map((total, at) => {
    const [low, high] = [Math.max(0, (at - 1) * width + 1), at * width];
    const isMine = myScore !== null && barOf(myScore) === at;
    const range = low === high ? low : words.pick("spread", "range", { low, high });
    const label = `${words.say("score")} ${range}: ${total}${isMine ? `, ${words.pick("spread", "mine")}` : ""}`;
    return h(isMine ? "li.mine" : "li", { "aria-label": label, title: label, "--share": total / Math.max(...totals) },
      h("b", total ? format(total) : ""),
      h("i"),
      h("span", isMine ? words.say("you") : high));
  });
  return h("figure", h("ol.chart", bars), h("figcaption.note", words.pick("spread", "caption")));
}
