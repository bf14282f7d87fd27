// @ts-check
// The host's own deals for the challenges to come.
import { api } from "../../app/account.js";
import { fill, h } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { select } from "../../ui/select.js";
import { button, confirmFirst, field, form, panel } from "../../ui/widgets.js";
import { seriesHash } from "./addresses.js";
import { addDays, currentDate, spanName } from "./calendar.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

const PERIODS_AHEAD = 31;
const SOURCES = { seed: "Any text (a seed)", pysol: "PySolFC number", kpat: "KPat number" };
const CAUTION = "The server deals the challenges that you leave to it. Your own deal is not checked for a win, and you "
  + "are not placed in it.";
const GUESSABLE = "A program can find a number or a short seed before the close, and so see every hidden card. "
  + "A seed of 20 characters or more is safe.";

/**
 * The newest challenges, which include all whose deals have been picked ahead.
 * @param {Schemas["Series"]} series
 */
export async function challengesAhead(series) {
  return (await api.get("/v1/series/{series_id}/challenges", { series_id: series.id, limit: PERIODS_AHEAD + 2 })).items;
}

/** @param {Schemas["Series"]} series */
export async function pickingPanel(series) {
  const [picked, date, source] = [h("div.stack"), select("date", []), select("source", Object.entries(SOURCES))];
  const name = (/** @type {string} */ day) => spanName(day, series.period_days);
  const ahead = Array.from({ length: PERIODS_AHEAD }, (_, at) => addDays(currentDate(series), at * series.period_days))
    .filter((day) => series.ends_on === null || day <= series.ends_on);

  /** @param {Schemas["Challenge"]} challenge */
  function row({ date: day, status }) {
    const withdraw = async () => {
      await api.delete("/v1/series/{series_id}/challenges/{date}", { series_id: series.id, date: day });
      notify(`The server will deal ${name(day)}.`);
      await show();
    };
    const action = status === "open" ? h("span.badge", "Open") : button("Withdraw", withdraw);
    return h("li", h("div", h("a", { href: seriesHash(series, day) }, name(day)), action));
  }

  async function show() {
    const items = await challengesAhead(series);
    const dealt = new Map(items.map((challenge) => [challenge.date, challenge.status]));
    const free = ahead.filter((day) => (dealt.get(day) ?? "upcoming") === "upcoming");
    const next = free.find((day) => !dealt.has(day));
    date.replaceChildren(...free.map((day) => {
      return h("option", { value: day, selected: day === next }, name(day), dealt.has(day) && " (replace)");
    }));
    const own = items.filter((challenge) => challenge.dealt_by === "host" && challenge.status !== "closed").reverse();
    fill(picked, own.length > 0 && h("ul.rows", own.map(row)));
    picker.hidden = free.length === 0;
  }

  const cards = h("input", { required: true, placeholder: "20 characters or more", autocomplete: "off", autocapitalize: "none", spellcheck: "false" });
  source.onchange = () => cards.setAttribute("placeholder", source.value === "seed" ? "20 characters or more" : "");
  const fields = [field("Challenge", date), h("div.pair", field("Deal from", source), field("Seed or number", cards))];
  const picker = form(fields, "Pick this deal", async () => {
    const [day, deal] = [date.value, { [source.value]: cards.value.trim() }];
    const pick = async (allow_guessable = false) => {
      await api.put("/v1/series/{series_id}/challenges/{date}", { series_id: series.id, date: day, body: { deal, allow_guessable } });
      cards.value = "";
      notify(`The deal for ${name(day)} is picked.`);
      await show();
    };
    await pick().catch((error) => {
      if (error.code !== "guessable_deal") throw error;
      confirmFirst({ title: "This deal can be guessed", text: GUESSABLE, no: "Change it", yes: "Pick it anyway" }, () => pick(true));
    });
  });
  await show();
  return panel("Pick a deal", h("div.stack", h("p.note", CAUTION), picker, picked));
}
