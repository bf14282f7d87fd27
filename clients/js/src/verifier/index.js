// @ts-check
// Checking signed files with WebCrypto. index.d.ts says what each function does.
import { NotVerified } from "../errors.js";
import { checkAttempts, checkCertificate, checkOpening } from "./bundles.js";
import { Lines } from "./lines.js";
import { checkPlace } from "./places.js";
import { checkRecord } from "./records.js";
import { check, TrustedKeys } from "./signatures.js";
import { checkTable } from "./tables.js";

/** @import * as Public from "../index.js" */

/**
 * One reading of a file.
 * @typedef {object} Reading
 * @property {Lines} lines
 * @property {TrustedKeys} keys
 * @property {Map<unknown, Public.Kept>} unseenKept What the player kept, by the id of each game that is yet to come.
 * @property {Public.VerifyOptions["root"]} [root]
 * @property {Public.VerifyOptions["onProgress"]} [onProgress]
 */

/** @type {typeof Public.verifyCertificate} */
export const verifyCertificate = async (jws, keys) => checkCertificate(jws, await TrustedKeys.of(keys));

/** @type {typeof Public.verifyRecord} */
export async function verifyRecord(record, keys, { kept } = {}) {
  await checkRecord(record, await TrustedKeys.of(keys), kept).catch(asFailure);
}

/** @type {typeof Public.verifyBundle} */
export const verifyBundle = (source, keys, options) => verifyLines(checkBundle, source, keys, options);

/** @type {typeof Public.verifyTable} */
export const verifyTable = (source, keys, options) => verifyLines(checkTable, source, keys, options);

/** @type {typeof Public.verifyPlace} */
export const verifyPlace = (source, keys, options) => verifyLines(checkPlace, source, keys, options);

/** @type {typeof Public.verifyFile} */
export const verifyFile = (source, keys, options) => verifyLines(checkAny, source, keys, options);

/**
 * @param {any} first
 * @param {Reading} reading
 */
async function checkBundle(first, reading) {
  check(!reading.root, "standings_mismatch", "A bundle has no root to compare with a fingerprint.");
  return checkAttempts(await checkOpening(first, reading.keys), reading);
}

/** @type {(first: any, reading: Reading) => ReturnType<typeof Public.verifyFile>} */
async function checkAny(first, reading) {
  if (first.format === "fairdeal-table/1") return { kind: "table", ...(await checkTable(first, reading)) };
  if (first.format === "fairdeal-place/1") return { kind: "place", ...(await checkPlace(first, reading)) };
  return { kind: "bundle", ...(await checkBundle(first, reading)) };
}

/**
 * @template Found
 * @param {(first: any, reading: Reading) => Promise<Found>} checkAll
 * @param {Public.LineSource} source
 * @param {Public.KeySet} keySet
 * @param {Public.VerifyOptions} [options]
 */
async function verifyLines(checkAll, source, keySet, { kept, root, onProgress } = {}) {
  const [keys, lines] = [await TrustedKeys.of(keySet), await Lines.of(source)];
  const unseenKept = new Map([kept ?? []].flat().map((one) => [one.game_id, one]));
  try {
    const found = await checkAll(await lines.require(), { lines, keys, unseenKept, root, onProgress }).catch(asFailure);
    const hasEnded = (await lines.next()) === undefined;
    check(hasEnded, "broken_chain", "More follows the last signature. Give each its own file.");
    const missing = [...unseenKept.keys()].find(Boolean);
    check(!missing, "missing_game", `The kept attempt, ${missing}, is not here.`);
    return found;
  } catch (error) {
    if (error instanceof NotVerified) error.line ??= lines.number;
    throw error;
  } finally {
    await lines.close();
  }
}

/**
 * A value of the wrong shape trips the check that reads it.
 * @param {unknown} error
 * @returns {never}
 */
function asFailure(error) {
  const isShape = error instanceof TypeError || error instanceof RangeError;
  throw isShape ? new NotVerified("broken_chain", "A field is missing, or has a value of the wrong type.") : error;
}
