// @ts-check
// A deal as a link. Chat programs cut links short and add to them, and a damaged one must never deal other cards.
import { variantOf } from "../app/catalogue.js";
import { Problem } from "../app/server.js";

const WAYS = ["seed", "pysol", "kpat", "layout", "reshuffled"];
const AS_JSON = ["layout", "reshuffled"];
const PUNCTUATION = /[.,;:!?)\]>"'’”»…]$/;

/** @param {{variant: string, options: object, deal: object}} game */
export function dealHash({ variant, options, deal }) {
  const terms = Object.entries({ ...options, ...deal })
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [name, AS_JSON.includes(name) ? JSON.stringify(value) : String(value)]);
  // The check comes first, where it outlasts a cut.
  return `#/deal/${variant}?${new URLSearchParams([["check", checksum(terms)], ...terms])}`;
}

/**
 * The request for the game that a link names.
 * @param {string} variant
 * @param {URLSearchParams} query
 */
export function readDealLink(variant, query) {
  const known = variantOf(variant)?.options.map(({ name }) => name);
  if (!known) throw damaged(`There is no game called “${variant}”.`);
  const terms = [...query].filter(([name]) => known.includes(name) || WAYS.includes(name));
  // A link at the end of a sentence takes the full stop along. The check says whether the deal's own text has one.
  while (query.has("check") && query.get("check") !== checksum(terms)) {
    const last = terms.at(-1);
    if (!last || !PUNCTUATION.test(last[1])) throw damaged();
    last[1] = last[1].slice(0, -1);
  }

  for (const [name, value] of query) {
    const isFlag = value === "true" || value === "false";
    if (known.includes(name) && !isFlag) throw damaged(`“${name}” must be true or false, and is “${value}”.`);
    // Whatever else a tracker has added is ignored, unless it looks like an option that is misspelt or cut.
    const isStray = !known.includes(name) && !WAYS.includes(name) && !query.has("check");
    if (isStray && (isFlag || known.some((option) => option.startsWith(name)))) {
      throw damaged(`This game has no rule called “${name}”.`);
    }
  }
  const ways = terms.filter(([name]) => WAYS.includes(name));
  if (ways.length !== 1) throw damaged("It must name one deal.");
  const [[way, cards]] = ways;
  const options = terms.filter(([name]) => known.includes(name)).map(([name, value]) => [name, value === "true"]);
  return { variant, options: Object.fromEntries(options), deal: { [way]: AS_JSON.includes(way) ? readJson(cards) : cards } };
}

/** @param {string} text */
function readJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged();
  }
}

/** @param {string[][]} terms */
export function checksum(terms) {
  const bytes = new TextEncoder().encode(JSON.stringify(terms.toSorted()));
  return bytes.reduce((sum, byte) => (sum * 257 + byte) % 1_679_609, 0).toString(36);
}

function damaged(cause = "Ask for it again.") {
  return new Problem(400, { detail: `This link is cut short or damaged. ${cause}` });
}
