// @ts-check
// The score that a game could expect, move by move.
import { h } from "../ui/dom.js";
import { costlyMoves, tenths } from "./judgement.js";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export class CourseChart {
  #points;
  #length;
  #plot;
  #reading = h("b");

  /**
   * @param {import("../fairdeal/index.js").Schemas["Review"]} review
   * @param {(version: number) => unknown} seek
   */
  constructor(review, seek) {
    const points = [{ seq: 0, expected_score: review.expected_score }, ...review.course];
    const length = Math.max(1, ...points.map(({ seq }) => seq));
    const worst = 5 * Math.ceil(Math.max(1, ...points.map((point) => point.expected_score)) / 5);
    this.#points = points;
    this.#length = length;

    // A win is at the top, so that the line falls when things go badly.
    const line = points.map((point) => `${point.seq},${point.expected_score}`).join(" ");
    const drawing = shape("svg", { viewBox: `0 0 ${length} ${worst}`, preserveAspectRatio: "none" });
    drawing.append(
      shape("polygon", { points: `0,${worst} ${line} ${length},${worst}` }),
      shape("polyline", { points: line }));
    const marks = costlyMoves(review).map(({ seq, cost }) => {
      // A mark sits where the choice was made, which is the step that shows the better move.
      const place = { "--x": (seq - 1) / length, "--y": this.#expectedAt(seq - 1) / worst };
      return h("i.mark", { ...place, "data-version": seq - 1, title: `Move ${seq} cost ${tenths(cost)} cards` });
    });

    /** @param {MouseEvent & {target: HTMLElement}} event */
    const onclick = ({ target, clientX }) => {
      const { left, width } = this.#plot.getBoundingClientRect();
      seek(Number(target.dataset.version ?? Math.round(((clientX - left) / width) * length)));
    };
    const label = `Expected cards left, from ${tenths(review.expected_score)} at the deal to ${review.score}`;
    this.#plot = h("div.plot", { role: "img", "aria-label": label, onclick }, drawing, marks);
    const key = marks.length > 0 && ". Dots are costly moves.";
    this.element = h("figure.course",
      h("div.axis", { "aria-hidden": "true" }, h("span", "Win"), h("span", worst)),
      this.#plot,
      h("figcaption.note", "Cards expected to be left: ", this.#reading, key));
  }

  /** @param {number} version */
  showStep(version) {
    this.#plot.style.setProperty("--now", String(Math.min(1, version / this.#length)));
    this.#reading.textContent = tenths(this.#expectedAt(version));
  }

  /** @param {number} version */
  #expectedAt(version) {
    return this.#points.findLast(({ seq }) => seq <= version)?.expected_score ?? 0;
  }
}
