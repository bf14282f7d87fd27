// @ts-check
// The server's refusals without their codes.
import { english } from "../lang/english.js";
import { capital, cardName, pileName } from "./words.js";

/** @import { Problem, Schemas } from "../fairdeal/index.js" */

/** @type {Record<string, string>} What the forms call the fields whose names in the API would not do. */
const NOUNS = {
  starts_on: "first day",
  ends_on: "last day",
  tz: "time zone",
  best: "number of best scores",
  url: "address",
  pysol: "number",
  kpat: "number",
  max_players: "number of seats",
};

/** @param {Problem} problem */
export function refusalText(problem) {
  const { errors, reason } = problem.body;
  if (errors?.length) return errors.map(faultText).join(" ");
  return reason ? english.refusal(problem) : problem.message;
}

/**
 * "TH is already in t1." becomes "The 10 of hearts is already in column 1."
 * @param {string} text
 */
export function spellOut(text) {
  return capital(text
    .replace(/\b[2-9ATJQK][CDHS]\b/g, (card) => `the ${cardName(card)}`)
    .replace(/\bt[1-7]\b/g, pileName)
    .replace(/\bf[cdhs]\b/g, "the foundation"));
}

/** @param {Schemas["FieldError"]} error */
function faultText({ field, message }) {
  const name = field.split(".").findLast((part) => !/^\d+$/.test(part)) ?? field;
  const noun = NOUNS[name] ?? name.replace(/_(id|s)$/, "").replaceAll("_", " ");
  const plain = message
    .replace(/^Length must be between (\d+) and (\d+)\./, "Must be $1 to $2 characters long.")
    .replace(/^Must be greater than or equal to (\S+) and less than or equal to/, "Must be from $1 to")
    .replace(/^Must be one of:/, "Must be one of");
  return /^(Must|May|Cannot) /.test(plain) ? `The ${noun} ${plain[0].toLowerCase()}${plain.slice(1)}` : `Check the ${noun}. ${plain}`;
}
