// @ts-check
// The form with which a player becomes a host.
import { api } from "../../app/account.js";
import { go } from "../../router.js";
import { h } from "../../ui/dom.js";
import { select } from "../../ui/select.js";
import { field, form, toggle } from "../../ui/widgets.js";
import { capital } from "../../ui/words.js";
import { readRules, rulesFields } from "../new-game.js";
import { seriesHash } from "./addresses.js";
import { todayIn } from "./calendar.js";
import { nameField, saveName } from "./own-name.js";
import { rhythm } from "./terms.js";
import { allZones, ownZone, zoneName } from "./zones.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

const DIFFICULTIES = { "": "Any", easy: "Easy", medium: "Medium", hard: "Hard" };

/** @param {AbortSignal} signal */
export function hostForm(signal) {
  const zone = select("tz", allZones().map((name) => [name, zoneName(name)]), ownZone());
  const periods = Array.from({ length: 31 }, (_, at) => at + 1);
  const [first, last] = ["starts_on", "ends_on"].map((name) => h("input", { type: "date", name }));
  const fields = [
    field("Name", h("input", { name: "name", required: true, autocomplete: "off", placeholder: "The Tuesday club" })),
    rulesFields(),
    h("div.pair",
      field("A new challenge", select("period_days", periods.map((days) => [days, capital(rhythm(days))]))),
      field("Deals", select("difficulty", Object.entries(DIFFICULTIES)))),
    field("Each opens at midnight in", zone),
    h("div.pair", field("First day", first), field("Last day, if any", last)),
    stakesFields(),
    toggle("invite_only", "By invitation", "Only those you invite can play or see the boards.", true),
    toggle("public", "Listed", "Show its name on this page to everyone."),
    nameField("Your name, which players see"),
  ];
  // The first day follows the zone's today until the host picks another.
  const followZone = () => {
    const today = todayIn(zone.value);
    if (first.value === first.min || first.value < today) first.value = today;
    first.min = last.min = today;
  };
  zone.onchange = followZone;
  followZone();

  /** @type {Schemas["Series"] | undefined} Kept in case the host's name is refused, so that a second try makes no other. */
  let series;
  return form(fields, "Create series", async (/** @type {FormData} */ data) => {
    const given = (/** @type {string} */ name) => String(data.get(name) ?? "").trim() || undefined;
    const body = /** @type {Schemas["NewSeries"]} */ ({
      ...readRules(data),
      name: String(data.get("name")).trim(),
      tz: given("tz"),
      period_days: Number(given("period_days")),
      difficulty: given("difficulty"),
      // Left to the server if it is today, in case the form has been open past midnight.
      starts_on: first.value === first.min ? undefined : given("starts_on"),
      ends_on: given("ends_on"),
      invite_only: data.has("invite_only"),
      public: data.has("public"),
      own_shuffle: data.has("own_shuffle"),
      place_expired: data.has("place_expired"),
      best: given("best") && Number(given("best")),
    });
    series ??= await api.post("/v1/series", { body });
    await saveName(data);
    // Not to today's challenge: reading that would deal it, and the host may want to pick its deal.
    if (!signal.aborted) go(seriesHash(series, "about"));
  });
}

/** The terms for a prize. While they are hidden they are disabled too, which keeps them out of the form's data. */
function stakesFields() {
  const forFun = h("p.note", "Everyone gets the same cards, and can compare moves. A friend could give the hidden ones away.");
  const best = h("input", { type: "number", name: "best", min: 1, max: 10_000, placeholder: "All of them" });
  const terms = h("fieldset.stack", { hidden: true, disabled: true },
    toggle("own_shuffle", "Own shuffles",
      "Everyone gets the same face-up cards, and the hidden ones in an order of their own, so nobody can give them away. "
      + "You cannot pick a deal, and not every shuffle can be won.", true),
    toggle("place_expired", "Count unfinished games", "A game left open counts as it stands, and not as a missed day.", true),
    field("How many of a player’s best scores count in a table", best),
    h("p.note", "With 20, a player can miss ten days of a month. One day is mostly luck, so reward a month. "
      + "These terms cannot be changed later."));
  /** @type {(label: string, matters: boolean) => Element} */
  const answer = (label, matters) => {
    const onchange = () => {
      terms.hidden = terms.disabled = !matters;
      forFun.hidden = matters;
    };
    return h("label", h("input", { type: "radio", name: "stakes", checked: !matters, onchange }), label);
  };
  return h("fieldset.stack.stakes",
    h("legend", "Do the results matter, as for a prize?"),
    h("div.segments", answer("No", false), answer("Yes", true)),
    forFun,
    terms);
}
