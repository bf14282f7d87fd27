// @ts-check
// What a host can change of a series: its name, its listing and its dates.
import { api } from "../../app/account.js";
import { reload } from "../../router.js";
import { h } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { button, confirmFirst, field, form, panel, toggle } from "../../ui/widgets.js";
import { count } from "../../ui/words.js";
import { DAY_MS, hasStarted, todayIn } from "./calendar.js";
import { challengesAhead } from "./picking.js";
import { isMainHost } from "./terms.js";

/** @import { Schemas } from "../../fairdeal/index.js" */
/** @typedef {Schemas["Series"]} Series */

/** @param {Series} series */
export function settingsPanel(series) {
  const today = todayIn(series.tz);
  /** @type {(name: "starts_on" | "ends_on") => HTMLInputElement} */
  const day = (name) => h("input", { type: "date", name, value: series[name], min: today, required: name === "starts_on" });
  const isFinal = series.ends_on !== null && series.ends_on < today;
  const listed = toggle("public", "Listed", "Show its name to everyone who looks for a series.", series.public);
  listed.querySelector("input").disabled = series.public_locked;
  const fields = [
    field("Name", h("input", { name: "name", required: true, value: series.name, autocomplete: "off", disabled: series.name_locked })),
    !hasStarted(series) && field("First day", day("starts_on")),
    !isFinal && isMainHost(series) && field("Last day, if any", day("ends_on")),
    listed,
    (series.name_locked || series.public_locked) && h("p.note", "The operator has locked what is dimmed."),
  ];
  const settings = form(fields, "Save", async (/** @type {FormData} */ data) => {
    /** @type {Record<string, unknown>} */
    const body = series.public_locked ? {} : { public: data.has("public") };
    for (const name of /** @type {const} */ (["name", "starts_on", "ends_on"])) {
      const value = String(data.get(name)).trim() || null;
      if (data.has(name) && value !== series[name]) body[name] = value;
    }
    const [text, save] = [await droppedBy(series, body), () => change(series, body, "Saved.")];
    return text ? confirmFirst({ title: "Change the dates?", text, no: "Keep them", yes: "Save" }, save) : save();
  });

  async function end() {
    const body = { ends_on: today };
    const outcome = hasStarted(series)
      ? "Its current challenge is the last, and runs to its close. The boards stay."
      : "It has not begun, so it will have no challenge.";
    const text = [outcome, await droppedBy(series, body), "After today, this cannot be undone."].filter(Boolean).join(" ");
    const question = { title: "End this series?", text, no: "Keep it going", yes: "End it" };
    confirmFirst(question, () => change(series, body, "No more challenges will follow."));
  }
  const mayEnd = isMainHost(series) && (series.ends_on === null || series.ends_on > today);
  return panel("Settings", h("div.stack", settings, mayEnd && h("div.actions", button("End the series", end))));
}

/**
 * @param {Series} series
 * @param {object} body
 * @param {string} news
 */
async function change(series, body, news) {
  await api.patch("/v1/series/{series_id}", { series_id: series.id, body });
  await reload();
  notify(news);
}

/**
 * A warning, if a change leaves out dates for which deals have been picked.
 * @param {Series} series
 * @param {Partial<Series>} changes
 */
async function droppedBy(series, changes) {
  if (!("starts_on" in changes || "ends_on" in changes)) return null;
  const { starts_on: first, ends_on: last, period_days: period } = { ...series, ...changes };
  const stays = (/** @type {string} */ date) =>
    date >= first && date <= (last ?? date) && (Date.parse(date) - Date.parse(first)) % (period * DAY_MS) === 0;
  const dropped = (await challengesAhead(series)).filter(({ date, status }) => status === "upcoming" && !stays(date));
  return dropped.length > 0 ? `${count(dropped.length, "picked deal")} will be dropped.` : null;
}
