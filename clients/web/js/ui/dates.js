// @ts-check
// Days, weeks and months, as the API names them. A date is a string such as "2027-01-31".

export const DAY_MS = 86_400_000;

/** @type {(zone: string | null, time: number) => string} With no zone, in the reader's own. */
export const dayIn = (zone, time) => new Date(time).toLocaleDateString("sv", { timeZone: zone ?? undefined });

/**
 * @param {string} date
 * @param {number} days
 */
export const addDays = (date, days) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/**
 * The date of the challenge that is running: the first before the series starts, and the last once it has ended.
 * @param {import("../fairdeal/index.js").Schemas["Series"]} series
 * @param {number} time
 */
export function runningDate({ tz, starts_on: first, ends_on: last, period_days: period, ended, current_date: now }, time) {
  if (tz === null) return dayIn(null, time);
  if (!ended || !last) return now ?? first;
  return addDays(last, -(((Date.parse(last) - Date.parse(first)) / DAY_MS) % period));
}

/**
 * The date of the challenge before the one that is running, or the last of a series that has ended.
 * @type {typeof runningDate}
 */
export const previousDate = (series, time) => addDays(runningDate(series, time), series.ended ? 0 : -series.period_days);

/** Such as "2026-12" for "2027-01-31". */
export const monthBefore = (/** @type {string} */ date) => addDays(`${date.slice(0, 7)}-01`, -1).slice(0, 7);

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
