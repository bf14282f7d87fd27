// @ts-check
// What the proof of a table and the proof of a place share: a chain of challenges, and signed claims about them.
import { NotVerified } from "../errors.js";
import { checkCertificate } from "./bundles.js";
import { check, hasExactly, sha256 } from "./signatures.js";

/** @import * as Public from "../index.js" */
/** @import { TrustedKeys } from "./signatures.js" */
/** @typedef {{game_id: string, head: string, score: number}} Placed */

/** @type {Record<string, number>} The proofs of release 1.2.0 do not say what a missed challenge counts. */
const UNPLAYED_IN_OLD_PROOFS = { golf: 35, yukon: 52 };
const [BROKEN, MISMATCH] = ["broken_chain", "standings_mismatch"];
const DAY_MS = 86_400_000;

/** The challenges of a period, oldest first. */
export class Days {
  /** @type {Public.Certificate[]} */
  certificates = [];
  /** @type {Public.Certificate | null} */
  #before = null;
  /** @type {string | null} */
  #newestHash = null;

  /**
   * @param {any} first A proof's first line.
   * @param {string} format
   * @param {TrustedKeys} keys
   */
  static async openedBy(first, format, keys) {
    const opens = hasExactly(first, "format", "before") && first.format === format;
    check(opens, BROKEN, `This line does not open a ${format}.`);
    const days = new Days();
    if (first.before !== null) {
      days.#before = await checkCertificate(first.before, keys, { isVouchedFor: true });
      days.#newestHash = await sha256(first.before);
    }
    return days;
  }

  /**
   * Add the next challenge, and run the checks of its attempts. A fault in those is given the challenge's date.
   * @template T
   * @param {{certificate: Public.Certificate, hash: string}} challenge
   * @param {() => Promise<T>} checkAttempts
   */
  async add({ certificate, hash }, checkAttempts) {
    const [{ date, previous }, last] = [certificate, this.certificates.at(-1) ?? this.#before];
    const after = last ? `that of ${last.date}` : "the start of its series";
    const follows = previous === this.#newestHash && date > (last?.date ?? "");
    check(follows, BROKEN, `The challenge of ${date} does not follow ${after}: a day is missing, or out of order.`);
    this.certificates.push(certificate);
    this.#newestHash = hash;
    return checkAttempts().catch((error) => {
      throw error instanceof NotVerified ? new NotVerified(error.code, `${date}: ${error.message}`, error.line) : error;
    });
  }

  /** @param {Public.TableClaims} table */
  requireWhole({ series_id, period, best, challenges, last_certificate_hash }) {
    const [days, before] = [this.certificates, this.#before];
    check(best === null || best >= 1, MISMATCH, "The signed table's best is not one that a table can have.");
    const isOfSeries = [...days, ...(before ? [before] : [])].every((day) => day.series_id === series_id);
    check(isOfSeries, BROKEN, "The table was signed for another series than its challenges are of.");
    const isEarlier = !before || periodLike(period, before.date) < period;
    check(isEarlier, BROKEN, `The challenge of ${before?.date} is in ${period}, but left out.`);
    const stray = days.find(({ date }) => periodLike(period, date) !== period);
    check(!stray, BROKEN, `The challenge of ${stray?.date} is not in ${period}.`);
    const ends = days.length > 0 ? `ends at ${days.at(-1)?.date}, after ${days.length}` : "has none";
    const isWhole = challenges === days.length && last_certificate_hash === (days.length > 0 ? this.#newestHash : null);
    check(
      isWhole,
      BROKEN,
      `The table was signed for ${challenges} challenges, but the proof ${ends}: a day is missing.`,
    );
  }

  /**
   * A player's leaf, but for its rank.
   * @param {string} player_id
   * @param {Placed[]} placed
   * @param {Public.TableClaims} table
   */
  async resultOf(player_id, placed, { best, unplayed_score }) {
    const scores = placed.map(({ score }) => score);
    const unplayed = unplayed_score ?? UNPLAYED_IN_OLD_PROOFS[this.certificates[0].variant];
    const all = [...scores, ...Array(this.certificates.length - scores.length).fill(unplayed)].sort((a, b) => a - b);
    const total = all.slice(0, best ?? undefined).reduce((sum, score) => sum + score);
    const won = scores.filter((score) => score === 0).length;
    return { player_id, total, played: scores.length, won, games_hash: await gamesHash(placed) };
  }
}

/** @param {{game_id: string, head: string}[]} games In any order. */
export function gamesHash(games) {
  const lines = games.map(({ game_id, head }) => `${game_id} ${head}\n`);
  return sha256(lines.sort().join(""));
}

/**
 * @param {Record<string, any>} row
 * @param {Record<string, unknown>} due
 */
export function firstDifference(row, due) {
  const name = Object.keys(due).find((name) => name in row && row[name] !== due[name]);
  return name && `gives ${name} as ${row[name]}, but the attempts lead to ${due[name]}`;
}

/**
 * @param {string} root
 * @param {string | null | undefined} expected A fingerprint or a root, as someone typed it.
 */
export function checkRoot(root, expected) {
  const digits = (expected ?? root).toLowerCase().replace(/\s/g, "");
  check(digits.length >= 32, MISMATCH, "A fingerprint has 32 digits, and the one that was given has fewer.");
  const why = "It is another table, or an exclusion came between the two.";
  check(root.startsWith(digits), MISMATCH, `This table's root is ${root}, which is not the one that was given. ${why}`);
}

/**
 * How many days a period has, or null for all time.
 * @param {string} period
 */
export function daysIn(period) {
  if (period === "all") return null;
  const [year, month] = period.split("-").map(Number);
  return period.includes("W") ? 7 : new Date(Date.UTC(year, month, 0)).getUTCDate();
}

/**
 * The period of the same kind that holds a date.
 * @param {string} period
 * @param {string} date
 */
function periodLike(period, date) {
  if (!period.includes("W")) return period === "all" ? "all" : date.slice(0, 7);
  // An ISO week belongs to the year that holds its Thursday.
  const thursday = new Date(Date.parse(date) + (3 - ((new Date(date).getUTCDay() + 6) % 7)) * DAY_MS);
  const year = thursday.getUTCFullYear();
  const week = 1 + Math.floor((thursday.getTime() - Date.UTC(year)) / (7 * DAY_MS));
  return `${year}-W${String(week).padStart(2, "0")}`;
}
