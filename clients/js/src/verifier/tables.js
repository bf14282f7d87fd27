// @ts-check
// A table's whole proof: each bundle, every row, and the Merkle root of the rows.
import { NotVerified } from "../errors.js";
import { checkAttempts, checkOpening, withRanks } from "./bundles.js";
import { rootOf } from "./merkle.js";
import { checkRoot, Days, daysIn, firstDifference } from "./periods.js";
import { canonical, check, hasExactly, sha256 } from "./signatures.js";

/** @import * as Public from "../index.js" */
/** @import { Reading } from "./index.js" */
/** @import { Placed } from "./periods.js" */

const MISMATCH = "standings_mismatch";

/**
 * @param {any} first
 * @param {Reading} reading
 */
export async function checkTable(first, reading) {
  const { lines, keys } = reading;
  const days = await Days.openedBy(first, "fairdeal-table/1", keys);
  /** @type {Map<string, Placed[]>} */
  const byPlayer = new Map();
  /** @type {Public.DatedExclusion[]} */
  const exclusions = [];
  let attempts = 0;

  let line = await lines.require();
  for (; !hasExactly(line, "row") && !hasExactly(line, "table"); line = await lines.require()) {
    const challenge = await checkOpening(line, keys);
    const bundle = await days.add(challenge, () =>
      checkAttempts(challenge, reading, ({ player_id, game_id, head, result, exclusion, isPlaced }) => {
        if (exclusion) exclusions.push({ ...exclusion, player_id, date: challenge.certificate.date });
        if (isPlaced) byPlayer.set(player_id, [...(byPlayer.get(player_id) ?? []), { game_id, head, ...result }]);
      }),
    );
    attempts += bundle.attempts;
  }

  /** @type {[Public.TableRow, number][]} */
  const rows = [];
  for (; !hasExactly(line, "table"); line = await lines.require()) {
    const isRow =
      hasExactly(line, "row") && hasExactly(line.row, "rank", "player_id", "name", "total", "played", "won");
    check(isRow, "broken_chain", "This line is not that of a row.");
    rows.push([line.row, lines.number]);
  }
  /** @type {Public.SignedTable} */
  const table = await keys.open(line.table, "table", "fairdeal-table");
  days.requireWhole(table);
  const results = await Promise.all([...byPlayer].map(([id, placed]) => days.resultOf(id, placed, table)));
  results.sort((a, b) => (a.player_id < b.player_id ? -1 : 1));
  const leaves = withRanks(results, (a, b) => a.total - b.total || b.won - a.won).map(([one, rank]) => ({
    ...one,
    rank,
  }));
  await checkRows(table, rows, new Map(leaves.map((leaf) => [leaf.player_id, leaf])));
  const root = await rootOf(leaves.map(canonical));
  const isSigned = (table.root ?? root) === root;
  check(isSigned, MISMATCH, "The table was signed with another root than its rows and attempts lead to.");
  checkRoot(root, reading.root);
  return { table, attempts, rows: rows.map(([row]) => row), root, exclusions, period_days: daysIn(table.period) };
}

/**
 * @param {Public.SignedTable} table
 * @param {[Public.TableRow, number][]} rows
 * @param {Map<string, Public.Leaf>} earned
 */
async function checkRows(table, rows, earned) {
  for (const [at, [row, line]] of rows.entries()) {
    const due = earned.get(row.player_id);
    const misplaced = row.rank < (rows[at - 1]?.[0].rank ?? 1) && "is out of order";
    const fault = due ? firstDifference(row, due) || misplaced : "is a repeat, or follows from no attempt";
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
