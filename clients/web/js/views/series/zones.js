// @ts-check
// Time zones by the names that their cities have now. Chromium and Safari still give the old ones.
import { localZone } from "./calendar.js";

/** @type {Record<string, string>} */
const RENAMED = {
  "Africa/Asmera": "Africa/Asmara",
  "America/Coral_Harbour": "America/Atikokan",
  "America/Godthab": "America/Nuuk",
  "Asia/Calcutta": "Asia/Kolkata",
  "Asia/Katmandu": "Asia/Kathmandu",
  "Asia/Rangoon": "Asia/Yangon",
  "Asia/Saigon": "Asia/Ho_Chi_Minh",
  "Atlantic/Faeroe": "Atlantic/Faroe",
  "Europe/Kiev": "Europe/Kyiv",
  "Pacific/Enderbury": "Pacific/Kanton",
  "Pacific/Ponape": "Pacific/Pohnpei",
  "Pacific/Truk": "Pacific/Chuuk",
};

const presentName = (/** @type {string} */ zone) => RENAMED[zone] ?? zone;

export const ownZone = () => presentName(localZone());
export const allZones = () => [...new Set(["UTC", localZone(), ...Intl.supportedValuesOf("timeZone")].map(presentName))].sort();
export const zoneName = (/** @type {string} */ zone) => presentName(zone).replaceAll("_", " ");
