// @ts-check
// Checking signed files with WebCrypto. index.d.ts says what each function does.
import { NotVerified } from "../errors.js";
import { checkAttempts, checkCertificate, checkOpening } from "./bundles.js";
import { Lines } from "./lines.js";
import { checkRecord } from "./records.js";
import { check, TrustedKeys } from "./signatures.js";
import { checkTable } from "./tables.js";

/** @import * as Public from "../index.js" */

/** @type {typeof Public.verifyCertificate} */
export const verifyCertificate = async (jws, keys) => checkCertificate(jws, await TrustedKeys.of(keys));

/** @type {typeof Public.verifyRecord} */
export async function verifyRecord(record, keys, { kept } = {}) {
  await checkRecord(record, await TrustedKeys.of(keys), kept).catch(asFailure);
}

/** @type {typeof Public.verifyBundle} */
export const verifyBundle = (source, keys, options = {}) =>
  verifyLines(source, keys, options, async (lines, trusted) => {
    return checkAttempts(await checkOpening(await lines.require(), trusted), lines, trusted, options);
  });

/** @type {typeof Public.verifyTable} */
export const verifyTable = (source, keys, options = {}) =>
  verifyLines(source, keys, options, (lines, trusted) => checkTable(lines, trusted, options));

/**
 * @template {{hasKept: boolean}} Found
 * @param {Public.LineSource} source
 * @param {Public.KeySet} keys
 * @param {Public.VerifyOptions} options
 * @param {(lines: Lines, keys: TrustedKeys) => Promise<Found>} checkAll
 */
async function verifyLines(source, keys, { kept }, checkAll) {
  const [trusted, lines] = [await TrustedKeys.of(keys), new Lines(source)];
  try {
    const { hasKept, ...found } = await checkAll(lines, trusted).catch(asFailure);
    check(
      (await lines.next()) === undefined,
      "broken_chain",
      "More follows the last signature. Give each its own file.",
    );
    check(hasKept || !kept?.game_id, "missing_game", `The kept attempt, ${kept?.game_id}, is not here.`);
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
