// @ts-check
// The two questions from which a new series' terms follow: who plays, and whether there is a prize.
import { fill, h } from "../../ui/dom.js";
import { field, toggle } from "../../ui/widgets.js";
import { bestText } from "./terms.js";

/** With a prize, a player may miss a third of a month. */
const DAYS_THAT_COUNT = 20;

/**
 * Each answer sets the terms anew, and the host may then change any of them. `readStakes` reads them back.
 * @param {HTMLSelectElement} periodDays
 */
export function stakesFields(periodDays) {
  const toggles = [
    toggle("invite_only", "By invitation", "Only those who have your link can play or see the boards."),
    toggle("own_shuffle", "Own shuffles", "Nobody can give the hidden cards away. You cannot pick a deal, and not every shuffle can be won."),
    toggle("public", "Listed", "Show its name on this page to everyone."),
  ];
  const [inviteOnly, ownShuffle] = toggles.map((each) => each.querySelector("input"));
  const best = h("input", { type: "number", name: "best", min: 1, max: 10_000, placeholder: "All of them" });
  const outcome = h("p.note", { role: "status" });
  const who = question("Who plays?", "who", "Anyone", "Friends");
  const prize = question("Is there a prize?", "prize", "No", "Yes");

  function describe() {
    fill(outcome, [
      inviteOnly.checked ? "Only those you invite can play." : "Anyone with the link can play, on your own site too.",
      ownShuffle.checked ? "Each gets the hidden cards in an order of their own." : "All get the same cards, and can compare moves.",
      best.value ? `${bestText(Number(best.value))}.` : "Every challenge counts.",
      "These terms cannot be changed later.",
    ].join(" "));
  }

  function setBest() {
    best.value = prize.isSecond() ? Math.round(DAYS_THAT_COUNT / Number(periodDays.value)) : "";
  }

  function setTerms() {
    inviteOnly.checked = who.isSecond();
    ownShuffle.checked = prize.isSecond() || !who.isSecond();
    setBest();
  }

  who.element.onchange = prize.element.onchange = setTerms;
  periodDays.onchange = () => {
    if (prize.isSecond()) setBest();
    describe();
  };
  setTerms();
  describe();
  const terms = h("details.terms-of-series",
    h("summary", "Change these terms"),
    h("div.stack", toggles, field("How many of a player’s best scores count in a table", best)));
  return h("div.stack", { onchange: describe }, who.element, prize.element, outcome, terms);
}

/** @param {FormData} data */
export const readStakes = (data) => ({
  invite_only: data.has("invite_only"),
  own_shuffle: data.has("own_shuffle"),
  public: data.has("public"),
  best: Number(data.get("best")) || undefined,
});

/**
 * @param {string} legend
 * @param {string} name
 * @param {...string} answers Two, of which the first is chosen.
 */
function question(legend, name, ...answers) {
  const radios = answers.map((_, at) => h("input", { type: "radio", name, checked: at === 0 }));
  const labels = answers.map((answer, at) => h("label", radios[at], answer));
  return { element: h("fieldset.stakes", h("legend", legend), h("div.segments", labels)), isSecond: () => radios[1].checked };
}
