// @ts-check
// A series' dates. A date is a string such as "2027-01-31", and today is told by the server's clock.
import { serverNow } from "../../app/server.js";
import { dateName } from "../../ui/words.js";

/** @typedef {import("../../fairdeal/index.js").Schemas["Series"]} Series */

export const DAY_MS = 86_400_000;

export const dayName = /** @type {(date: string, style?: Intl.DateTimeFormatOptions) => string} */ (dateName);

export function localZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return timeZone && timeZone !== "Etc/Unknown" ? timeZone : "UTC";
}

/** @param {string | null} zone A built-in series has none, and rolls over at each player's own midnight. */
export const todayIn = (zone) => new Date(serverNow()).toLocaleDateString("sv", { timeZone: zone ?? localZone() });

/**
 * @param {string} date
 * @param {number} days
 */
export const addDays = (date, days) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/**
 * The date of the challenge that is running: the first before the series starts, and the last once it has ended.
 * @param {Series} series
 */
export function currentDate({ tz, starts_on: first, ends_on: last, period_days: period, ended, current_date: now }) {
  if (tz === null) return todayIn(null);
  if (!ended || !last) return now ?? first;
  return addDays(last, -(((Date.parse(last) - Date.parse(first)) / DAY_MS) % period));
}

/** @param {Series} series */
export const hasStarted = (series) => series.current_date !== null || series.ended;

/**
 * The ISO week of a date, such as "2027-W05". A week belongs to the year of its Thursday.
 * @param {string} date
 */
export function weekOf(date) {
  const thursday = addDays(mondayOf(date), 3);
  const year = thursday.slice(0, 4);
  const week = 1 + Math.floor((Date.parse(thursday) - Date.parse(year)) / (7 * DAY_MS));
  return `${year}-W${String(week).padStart(2, "0")}`;
}

/** @param {string} date */
export const mondayOf = (date) => addDays(date, -((new Date(date).getUTCDay() + 6) % 7));

/**
 * The first day of a week or month as the API names them.
 * @param {string} period
 */
export function firstDayOf(period) {
  const [year, week] = period.split("-W");
  return week ? addDays(mondayOf(`${year}-01-04`), 7 * (Number(week) - 1)) : `${period}-01`;
}

/**
 * @param {string} first
 * @param {number} days
 */
export function spanName(first, days) {
  const year = first.slice(0, 4) === todayIn(null).slice(0, 4) ? undefined : "numeric";
  if (days === 1) return dayName(first, { weekday: "long", month: "long", day: "numeric", year });
  return `${dayName(first)} to ${dayName(addDays(first, days - 1), { month: "short", day: "numeric", year })}`;
}
