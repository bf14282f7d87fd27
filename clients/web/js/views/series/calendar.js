// @ts-check
// A series' dates. A date is a string such as "2027-01-31", and today is told by the server's clock.
import { serverNow } from "../../app/server.js";
import { addDays, dayIn, runningDate } from "../../ui/dates.js";
import { dateName } from "../../ui/words.js";

/** @typedef {import("../../fairdeal/index.js").Schemas["Series"]} Series */

export { localZone } from "../../fairdeal/client.js";
export { addDays, DAY_MS, firstDayOf, mondayOf, weekOf } from "../../ui/dates.js";

export const DAYS_TO_EXCLUDE = 7;

export const dayName = /** @type {(date: string, style?: Intl.DateTimeFormatOptions) => string} */ (dateName);

/** @param {string | null} zone A built-in series has none, and rolls over at each player's own midnight. */
export const todayIn = (zone) => dayIn(zone, serverNow());

/** @param {Series} series */
export const currentDate = (series) => runningDate(series, serverNow());

/** @param {Series} series */
export const hasStarted = (series) => series.current_date !== null || (series.ended && !isCalledOff(series));

/** @param {Series} series */
export const isCalledOff = (series) => series.ends_on !== null && series.ends_on < series.starts_on;

/**
 * @param {string} first
 * @param {number} days
 */
export function spanName(first, days) {
  const year = first.slice(0, 4) === todayIn(null).slice(0, 4) ? undefined : "numeric";
  if (days === 1) return dayName(first, { weekday: "long", month: "long", day: "numeric", year });
  return `${dayName(first)} to ${dayName(addDays(first, days - 1), { month: "short", day: "numeric", year })}`;
}
