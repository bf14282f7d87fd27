// @ts-check
// The periods that have a table: a week such as "2027-W05", a month such as "2027-01", or "all".
import { addDays, dayName, firstDayOf, spanName, weekOf } from "./calendar.js";

/** @type {Record<string, (date: string) => string>} The period of each kind that holds a date. */
export const PERIOD_OF = { Week: weekOf, Month: (date) => date.slice(0, 7), "All time": () => "all" };

/** @param {string} period */
export const kindOf = (period) => (period === "all" ? "All time" : period.includes("W") ? "Week" : "Month");

/** @param {string} period A week or a month, as for the next. */
export const periodBefore = (period) => PERIOD_OF[kindOf(period)](addDays(firstDayOf(period), -1));

/** @param {string} period */
export const periodAfter = (period) => PERIOD_OF[kindOf(period)](addDays(firstDayOf(period), kindOf(period) === "Week" ? 7 : 31));

/**
 * @param {string} one
 * @param {string} other
 */
export function overlap(one, other) {
  if (one === "all" || other === "all") return true;
  return firstDayOf(one) < firstDayOf(periodAfter(other)) && firstDayOf(other) < firstDayOf(periodAfter(one));
}

/** @param {string} period */
export function periodName(period) {
  if (period === "all") return "All time";
  const first = firstDayOf(period);
  return kindOf(period) === "Week" ? spanName(first, 7) : dayName(first, { month: "long", year: "numeric" });
}
