// @ts-check
// One player's place: their attempts lead to their row, and the row is a leaf under the table's root.
import { NotVerified } from "../errors.js";
import { checkAttempt, checkChallenge } from "./bundles.js";
import { rootFromPath } from "./merkle.js";
import { checkRoot, Days, daysIn, firstDifference, gamesHash } from "./periods.js";
import { canonical, check, hasExactly, isSame } from "./signatures.js";

/** @import * as Public from "../index.js" */
/** @import { Attempt } from "./bundles.js" */
/** @import { Reading } from "./index.js" */
/** @typedef {Attempt & {date: string, line: number}} DatedAttempt */

const [BROKEN, MISMATCH] = ["broken_chain", "standings_mismatch"];

/**
 * @param {any} first
 * @param {Reading} reading
 */
export async function checkPlace(first, reading) {
  const { lines, keys } = reading;
  const days = await Days.openedBy(first, "fairdeal-place/1", keys);
  /** @type {DatedAttempt[]} */
  const attempts = [];
  let line = await lines.require();
  for (; !hasExactly(line, "leaf", "index", "path"); line = await lines.require()) {
    check(hasExactly(line, "certificate", "deal", "record", "excluded"), BROKEN, "This line is not that of a day.");
    const challenge = await checkChallenge(line, keys);
    await days.add(challenge, async () => {
      const where = { date: challenge.certificate.date, line: lines.number };
      if (line.record !== null) attempts.push({ ...(await checkAttempt(line, challenge, reading)), ...where });
      else check(line.excluded === null, MISMATCH, "There is an exclusion, but no attempt.");
    });
  }
  const [{ leaf, index, path }, leafLine, last] = [line, lines.number, await lines.require()];
  check(hasExactly(last, "place"), BROKEN, "The line after the leaf is not the signed place.");
  /** @type {Public.SignedPlace} */
  const place = await keys.open(last.place, "place", "fairdeal-place");
  days.requireWhole(place);
  await checkAttempts(attempts, place);

  const placed = attempts.filter(({ isPlaced }) => isPlaced).map((one) => ({ ...one, ...one.result }));
  const row = { ...(await days.resultOf(place.player_id, placed, place)), rank: leaf.rank };
  const isPossible = placed.length > 0 && Number.isInteger(row.rank) && row.rank >= 1 && row.rank <= index + 1;
  const leadsToRoot = isSame(leaf, row) && (await rootFromPath(canonical(row), index, place.rows, path)) === place.root;
  const fault =
    (!isPossible && "has a rank that it cannot have") ||
    firstDifference(leaf, row) ||
    (!leadsToRoot && "does not lead to the signed root: its rank, index or path is not of this table");
  if (fault) throw new NotVerified(MISMATCH, `The row of player ${place.player_id} ${fault}.`, leafLine);
  checkRoot(place.root, reading.root);

  // Of equal scores, the earlier counts.
  const counted = placed.toSorted((a, b) => a.score - b.score).slice(0, place.best ?? undefined);
  const described = days.certificates.map(({ date }) => {
    const { game_id = null, result = null, exclusion = null } = attempts.find((one) => one.date === date) ?? {};
    const [status, score] = [result?.status ?? null, result?.score ?? null];
    return { date, game_id, status, score, counted: counted.some((one) => one.date === date), excluded: exclusion };
  });
  return { place, row, days: described, period_days: daysIn(place.period) };
}

/**
 * @param {DatedAttempt[]} attempts
 * @param {Public.SignedPlace} place
 */
async function checkAttempts(attempts, { player_id, attempts_hash, exclusions }) {
  const foreign = attempts.find((one) => one.player_id !== player_id);
  if (foreign) {
    throw new NotVerified(MISMATCH, `${foreign.date}: Game ${foreign.game_id} is another player's.`, foreign.line);
  }
  const areAll = (await gamesHash(attempts)) === attempts_hash;
  check(areAll, "missing_game", `An attempt of player ${player_id} is left out, or is not as it was signed.`);
  const shown = attempts.flatMap(({ exclusion }) => exclusion ?? []);
  check(isSame(shown, exclusions), MISMATCH, `The exclusions of player ${player_id} are not those that were signed.`);
}
