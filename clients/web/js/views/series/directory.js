// @ts-check
// Finding a series, and hosting one.
import { api, session } from "../../app/account.js";
import { go } from "../../router.js";
import { h } from "../../ui/dom.js";
import { Pager } from "../../ui/pager.js";
import { select } from "../../ui/select.js";
import { field, form, panel, toggle } from "../../ui/widgets.js";
import { capital } from "../../ui/words.js";
import { readRules, rulesFields } from "../new-game.js";
import { seriesHash } from "./addresses.js";
import { localZone, todayIn } from "./calendar.js";
import { isBuiltIn, isHost, rhythm, summary } from "./terms.js";

/** @import { Schemas } from "../../fairdeal/index.js" */
/** @import { Series } from "./frame.js" */

const DIFFICULTIES = { "": "Any winnable", easy: "Easy", medium: "Medium", hard: "Hard" };

/** @param {{signal: AbortSignal}} route */
export async function directoryView({ signal }) {
  const mine = seriesList("/v1/me/series", "You have joined none yet.");
  const listed = seriesList("/v1/series", "None is listed.");
  await Promise.all([session.player && mine.refresh(), listed.refresh()]);
  const lead = "A series is a run of challenges with its own rules, clock and leaderboards. Anyone can host one.";
  return h("div.page",
    h("header", h("h1", "Series"), h("p.lead", lead)),
    h("div.halves",
      h("div.stack", mine.items.length > 0 && panel("Your series", mine.element), panel("Open to all", listed.element)),
      panel("Host a series", hostForm(signal))));
}

/**
 * @param {"/v1/series" | "/v1/me/series"} path
 * @param {string} empty
 */
function seriesList(path, empty) {
  return new Pager({
    load: (query) => api.get(path, query),
    draw: (rows) => (rows.length ? h("ul.rows", rows.map(seriesRow)) : h("p.empty", empty)),
  });
}

/** @param {Series} series */
function seriesRow(series) {
  const badge = series.ended ? "Ended" : isHost(series) ? "Host" : isBuiltIn(series) && "Built in";
  const about = h("span", h("bdi", series.name), h("small", summary(series)));
  return h("li", h("a", { href: seriesHash(series) }, about, badge && h("span.badge", badge)));
}

/** @param {AbortSignal} signal */
function hostForm(signal) {
  const zones = [...new Set(["UTC", localZone(), ...Intl.supportedValuesOf("timeZone")])].sort();
  const zone = select("tz", zones.map((name) => [name, name.replaceAll("_", " ")]), localZone());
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
    toggle("invite_only", "By invitation", "Only those you invite can play or see the boards.", true),
    toggle("public", "Listed", "Show its name on this page to everyone."),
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
    const given = (/** @type {string} */ name) => String(data.get(name)).trim() || undefined;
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
    });
    const series = await api.post("/v1/series", { body });
    // Not to today's challenge: reading that would deal it, and the host may want to pick its deal.
    if (!signal.aborted) go(seriesHash(series, "about"));
  });
}
