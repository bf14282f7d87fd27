// @ts-check
// One game's record: its deal, chain, times and signature. Replaying its moves is left to `fairdeal verify`.
import { check, digest, hasExactly, isSame } from "./signatures.js";

/** @import * as Public from "../index.js" */
/** @import { TrustedKeys } from "./signatures.js" */
/** @typedef {Public.Schemas["Record"]} Record */

/**
 * Gives the last head of its chain.
 * @param {Record} record
 * @param {TrustedKeys} keys
 * @param {Public.Kept | null} [kept]
 */
export async function checkRecord(record, keys, kept) {
  const fields = ["format", "header", "deal", "log", "result", "receipt"];
  check(hasExactly(record, ...fields), "broken_chain", "The record has the wrong fields.");
  const { format, header, deal, log, result, receipt } = record;
  const dueFormat = `fairdeal-record/${deal.reshuffled ? 2 : 1}`;
  check(format === dueFormat, "broken_chain", `A record of this kind of deal has the format ${dueFormat}.`);
  check((await digest(deal)) === header.commitment, "commitment_mismatch", "The deal is not the one committed to.");
  const heads = await headsOf(record);

  const claims = await keys.open(receipt, "receipt");
  const isThis = claims.game_id === header.game_id && claims.version === log.length && claims.head === heads.at(-1);
  check(isThis, "broken_chain", "The receipt is for another history.");
  /** @param {string[]} actions */
  const count = (...actions) => log.filter(({ action }) => actions.includes(action)).length;
  const move_count = log.length - count("resign", "expire") - 2 * count("undo");
  const signed = { status: claims.status, score: claims.score, move_count };
  check(isSame(result, signed), "result_mismatch", "The result is not the one signed.");

  if (kept) await checkKept(record, heads, keys, kept);
  return heads[log.length];
}

/**
 * The head at each version, from 0.
 * @param {Record} record
 */
async function headsOf({ header, log }) {
  const heads = [await digest(header), ...log.map(({ hash }) => hash)];
  const due = await Promise.all(log.map(({ at, action }, n) => digest({ prev: heads[n], seq: n + 1, at, action })));
  for (const [n, entry] of log.entries()) {
    const { at, action } = entry;
    const isLinked = isSame(entry, { seq: n + 1, at, action, hash: due[n] });
    check(isLinked, "broken_chain", `The chain breaks at entry ${n + 1}.`);
    const inTime = action === "expire" ? at === header.deadline : header.deadline === null || at < header.deadline;
    check(inTime && at >= (log[n - 1]?.at ?? header.created_at), "bad_time", `Entry ${n + 1} has an impossible time.`);
  }
  return heads;
}

/**
 * @param {Record} record
 * @param {string[]} heads
 * @param {TrustedKeys} keys
 * @param {Public.Kept} kept
 */
async function checkKept({ header, deal }, heads, keys, { receipt, commitment, nonce }) {
  if (receipt) {
    const { version, head } = await keys.open(receipt, "kept receipt", undefined, { isVouchedFor: true });
    check(heads[version] === head, "broken_chain", "The game was rolled back or changed since its receipt was kept.");
  }
  if (commitment) {
    const committed = await digest(deal.reshuffled ? { seed: deal.reshuffled.seed } : deal);
    check(committed === commitment, "deal_mismatch", "The game was not dealt from what the server had committed to.");
  }
  if (nonce) {
    const isOwn = deal.reshuffled?.salt === `${header.player_id}:${nonce}`;
    check(isOwn, "deal_mismatch", "The game was not shuffled with the nonce that was sent for it.");
  }
}
