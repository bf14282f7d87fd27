// @ts-check
// A table's proof: each bundle, the chain of their certificates, and every row.
import { NotVerified } from "../errors.js";
import { checkAttempts, checkCertificate, checkOpening, withRanks } from "./bundles.js";
import { canonical, check, hasExactly, sha256 } from "./signatures.js";

/** @import * as Public from "../index.js" */
/** @import { Lines } from "./lines.js" */
/** @import { TrustedKeys } from "./signatures.js" */

/** @type {Record<string, number>} What a missed challenge counts. */
const UNPLAYED = { golf: 35, yukon: 52 };
const [BROKEN, MISMATCH] = ["broken_chain", "standings_mismatch"];
const DAY_MS = 86_400_000;

/**
 * @param {Lines} lines
 * @param {TrustedKeys} keys
 * @param {Public.VerifyOptions} options
 */
export async function checkTable(lines, keys, options) {
  const first = await lines.require();
  const opens = hasExactly(first, "format", "before") && first.format === "fairdeal-table/1";
  check(opens, BROKEN, "This line does not open a fairdeal-table/1.");
  const before = first.before === null ? null : await checkCertificate(first.before, keys);
  let hash = before && (await sha256(first.before));
  /** @type {Public.Certificate[]} */
  const days = [];
  /** @type {Map<string, number[]>} */
  const scores = new Map();
  let [attempts, hasKept] = [0, false];

  let line = await lines.require();
  for (; !hasExactly(line, "row") && !hasExactly(line, "table"); line = await lines.require()) {
    const opening = await checkOpening(line, keys);
    const [day, last] = [opening.certificate, days.at(-1) ?? before];
    const after = last ? `that of ${last.date}` : "the start of its series";
    const follows = day.previous === hash && day.date > (last?.date ?? "");
    check(follows, BROKEN, `The challenge of ${day.date} does not follow ${after}: a day is missing, or out of order.`);
    const bundle = await checkAttempts(opening, lines, keys, options).catch((error) => {
      throw error instanceof NotVerified
        ? new NotVerified(error.code, `${day.date}: ${error.message}`, error.line)
        : error;
    });
    for (const { player_id, score } of bundle.ranked) scores.set(player_id, [...(scores.get(player_id) ?? []), score]);
    days.push(day);
    hash = opening.hash;
    attempts += bundle.attempts;
    hasKept ||= bundle.hasKept;
  }

  /** @type {[Public.TableRow, number][]} */
  const rows = [];
  for (; !hasExactly(line, "table"); line = await lines.require()) {
    check(hasExactly(line, "row"), BROKEN, "This line is not that of a row.");
    rows.push([line.row, lines.number]);
  }
  /** @type {Public.SignedTable} */
  const table = await keys.open(line.table, "table", "fairdeal-table");
  checkDays(table, before, days, days.length > 0 ? hash : null);
  await checkRows(table, rows, earnedRows(scores, days, table.best));
  return { table, attempts, rows: rows.map(([row]) => row), hasKept };
}

/**
 * @param {Public.SignedTable} table
 * @param {Public.Certificate | null} before
 * @param {Public.Certificate[]} days
 * @param {string | null} lastHash
 */
function checkDays({ series_id, period, best, challenges, last_certificate_hash }, before, days, lastHash) {
  check(best === null || best >= 1, MISMATCH, "The signed table's best is not one that a table can have.");
  const isOfSeries = [...days, ...(before ? [before] : [])].every((day) => day.series_id === series_id);
  check(isOfSeries, BROKEN, "The table was signed for another series than its challenges are of.");
  const isEarlier = !before || periodLike(period, before.date) < period;
  check(isEarlier, BROKEN, `The challenge of ${before?.date} is in ${period}, but has no bundle.`);
  const stray = days.find(({ date }) => periodLike(period, date) !== period);
  check(!stray, BROKEN, `The challenge of ${stray?.date} is not in ${period}.`);
  const ends = days.length > 0 ? `ends at ${days.at(-1)?.date}, after ${days.length}` : "has none";
  const isWhole = challenges === days.length && last_certificate_hash === lastHash;
  check(isWhole, BROKEN, `The table was signed for ${challenges} challenges, but the proof ${ends}: a day is missing.`);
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

/**
 * @param {Map<string, number[]>} scores
 * @param {Public.Certificate[]} days
 * @param {number | null} best
 */
function earnedRows(scores, days, best) {
  const results = [...scores].map(([player_id, own]) => {
    const all = [...own, ...Array(days.length - own.length).fill(UNPLAYED[days[0].variant])].sort((a, b) => a - b);
    const total = all.slice(0, best ?? undefined).reduce((sum, score) => sum + score);
    return { player_id, total, played: own.length, won: own.filter((score) => score === 0).length };
  });
  const ranked = withRanks(results, (a, b) => a.total - b.total || b.won - a.won);
  return new Map(ranked.map(([{ player_id, ...result }, rank]) => [player_id, { ...result, rank }]));
}

/**
 * @param {Public.SignedTable} table
 * @param {[Public.TableRow, number][]} rows
 * @param {ReturnType<typeof earnedRows>} earned
 */
async function checkRows(table, rows, earned) {
  for (const [at, [row, line]] of rows.entries()) {
    const fault = faultOf(row, earned.get(row.player_id), rows[at - 1]?.[0]);
    if (fault) throw new NotVerified(MISMATCH, `The row of player ${row.player_id} ${fault}.`, line);
    earned.delete(row.player_id);
  }
  const [missing] = earned.keys();
  check(!missing, MISMATCH, `Player ${missing} was placed, but has no row.`);
  const hash = await sha256(rows.map(([row]) => `${canonical(row)}\n`).join(""));
  const place = rows.length > 0 ? `The rows on lines ${rows[0][1]} to ${rows.at(-1)?.[1]}` : "The rows";
  const areSigned = table.rows === rows.length && table.rows_hash === hash;
  check(areSigned, MISMATCH, `${place} are not as they were signed: a name, or the order of equals, was changed.`);
}

/**
 * @param {Record<string, any>} row
 * @param {Record<string, number> | undefined} due
 * @param {Public.TableRow | undefined} above
 */
function faultOf(row, due, above) {
  if (!due) return "is a repeat, or follows from no attempt";
  const name = Object.keys(due).find((name) => row[name] !== due[name]);
  if (name) return `gives ${name} as ${row[name]}, but the attempts lead to ${due[name]}`;
  return above && row.rank < above.rank ? "is out of order" : null;
}
