// @ts-check
// The form with which a player becomes a host.
import { api } from "../../app/account.js";
import { go } from "../../router.js";
import { h } from "../../ui/dom.js";
import { select } from "../../ui/select.js";
import { field, form } from "../../ui/widgets.js";
import { capital } from "../../ui/words.js";
import { readRules, rulesFields } from "../new-game.js";
import { seriesHash } from "./addresses.js";
import { todayIn } from "./calendar.js";
import { nameField, withOwnName } from "./own-name.js";
import { readStakes, stakesFields } from "./stakes.js";
import { rhythm } from "./terms.js";
import { allZones, ownZone, zoneName } from "./zones.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

const DIFFICULTIES = { "": "Any", easy: "Easy", medium: "Medium", hard: "Hard" };

/** @param {AbortSignal} signal */
export function hostForm(signal) {
  const zone = select("tz", allZones().map((name) => [name, zoneName(name)]), ownZone());
  const periods = Array.from({ length: 31 }, (_, at) => at + 1);
  const period = select("period_days", periods.map((days) => [days, capital(rhythm(days))]));
  const [first, last] = ["starts_on", "ends_on"].map((name) => h("input", { type: "date", name }));
  const fields = [
    field("Name", h("input", { name: "name", required: true, autocomplete: "off", placeholder: "The Tuesday club" })),
    rulesFields(),
    h("div.pair",
      field("A new challenge", period),
      field("Deals", select("difficulty", Object.entries(DIFFICULTIES)))),
    field("Each opens at midnight in", zone),
    h("div.pair", field("First day", first), field("Last day, if any", last)),
    stakesFields(period),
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
      ...readStakes(data),
    });
    const series = await withOwnName(data, () => api.post("/v1/series", { body }));
    // Not to today's challenge: reading that would deal it, and the host may want to pick its deal.
    if (!signal.aborted) go(seriesHash(series, "about"));
  });
}
