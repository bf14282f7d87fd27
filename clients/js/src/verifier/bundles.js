// @ts-check
// A challenge's bundle, a line at a time. Of each attempt it keeps only what the ranks need.
import { NotVerified } from "../errors.js";
import { checkRecord } from "./records.js";
import { check, digest, hasExactly, isSame, sha256 } from "./signatures.js";

/** @import * as Public from "../index.js" */
/** @import { Reading } from "./index.js" */
/** @import { TrustedKeys } from "./signatures.js" */
/** @typedef {Awaited<ReturnType<typeof checkChallenge>>} Challenge */
/** @typedef {Awaited<ReturnType<typeof checkAttempt>>} Attempt */
/** @typedef {Omit<Public.RankedAttempt, "rank"> & {rank: number | null, line: number}} Claim */

const MISMATCH = "standings_mismatch";

/**
 * @param {unknown} jws
 * @param {TrustedKeys} keys
 * @param {{isVouchedFor?: boolean}} [options] In a file, a later signature must lead to the certificate by hashes.
 * @returns {Promise<Public.Certificate>}
 */
export async function checkCertificate(jws, keys, options) {
  const certificate = await keys.open(jws, "certificate", "fairdeal-certificate", options);
  check(certificate.format === "fairdeal-certificate/1", "bad_signature", "The certificate has an unknown format.");
  check(certificate.issued_at >= certificate.closes_at, "bad_time", "The certificate was signed before the close.");
  return certificate;
}

/**
 * A line's certificate and deal, checked against each other.
 * @param {any} line
 * @param {TrustedKeys} keys
 */
export async function checkChallenge(line, keys) {
  const certificate = await checkCertificate(line.certificate, keys, { isVouchedFor: true });
  check((await digest(line.deal)) === certificate.commitment, "deal_mismatch", "The deal is not the one certified.");
  return { certificate, hash: await sha256(line.certificate), deal: line.deal };
}

/**
 * @param {any} first
 * @param {TrustedKeys} keys
 */
export async function checkOpening(first, keys) {
  check(hasExactly(first, "format", "certificate", "deal"), "broken_chain", "This line does not open a bundle.");
  const challenge = await checkChallenge(first, keys);
  const format = `fairdeal-bundle/${challenge.certificate.own_shuffle || challenge.certificate.place_expired ? 2 : 1}`;
  check(first.format === format, "broken_chain", `A bundle of a challenge on these terms has the format ${format}.`);
  return challenge;
}

/**
 * @param {{record: Public.Schemas["Record"], excluded: Public.Schemas["Exclusion"] | null}} line
 * @param {Challenge} challenge
 * @param {Reading} reading
 */
export async function checkAttempt({ record, excluded }, { certificate, deal }, { keys, unseenKept }) {
  const { game_id, player_id } = record.header;
  const head = await checkRecord(record, keys, unseenKept.get(game_id));
  unseenKept.delete(game_id);
  checkTerms(record, certificate, deal);
  const isPlaced = excluded === null && (record.result.status !== "expired" || certificate.place_expired === true);
  const exclusion = excluded === null ? null : { ...excluded, game_id };
  return { game_id, player_id, head, result: record.result, exclusion, isPlaced };
}

/**
 * Reads on to the board, which ends a bundle.
 * @param {Challenge} challenge
 * @param {Reading} reading
 * @param {(attempt: Attempt) => void} [onAttempt]
 */
export async function checkAttempts(challenge, reading, onAttempt) {
  const [{ certificate, hash }, { lines, keys, onProgress }] = [challenge, reading];
  /** @type {Claim[]} */
  const placed = [];
  const [players, heads, exclusions] = [new Set(), /** @type {string[]} */ ([]), /** @type {any[]} */ ([])];
  let line = await lines.require();
  for (; !hasExactly(line, "board"); line = await lines.require()) {
    check(hasExactly(line, "record", "rank", "excluded"), "broken_chain", "This line is not that of an attempt.");
    const attempt = await checkAttempt(line, challenge, reading);
    const { game_id, player_id, head, result, exclusion } = attempt;
    heads.push(`${game_id} ${head}\n`);
    check(!players.has(player_id), MISMATCH, `Player ${player_id} has a second attempt.`);
    players.add(player_id);
    if (exclusion) exclusions.push(exclusion);
    if (attempt.isPlaced) placed.push({ rank: line.rank, game_id, player_id, ...result, line: lines.number });
    else check(line.rank === null, MISMATCH, `Game ${game_id} has the wrong rank.`);
    onAttempt?.(attempt);
    onProgress?.({ date: certificate.date, checked: heads.length, games: certificate.games });
  }

  const board = await keys.open(line.board, "board", "fairdeal-board");
  check(board.certificate_hash === hash, MISMATCH, "The board was signed for another certificate.");
  const isCertified = heads.length === certificate.games && (await sha256(heads.join(""))) === certificate.games_hash;
  check(isCertified, "missing_game", "The attempts are not those certified.");
  check(certificate.damaged.length === 0, "missing_game", "The server left out games as damaged.");
  check(isSame(exclusions, board.exclusions), MISMATCH, "The exclusions are not those signed.");
  const signed = { series_name: board.series_name ?? null, as_of: board.issued_at };
  return { certificate, attempts: heads.length, ranked: checkRanks(placed), exclusions, ...signed };
}

/**
 * @param {Public.Schemas["Record"]} record
 * @param {Public.Certificate} certificate
 * @param {Public.Schemas["Deal"]} committed
 */
function checkTerms({ header, deal, result }, certificate, committed) {
  const { series_id, challenge_id, date, variant, options, opens_at, closes_at, own_shuffle } = certificate;
  const game = `Game ${header.game_id}`;
  const terms = {
    ...{ challenge_id, variant, options, mode: "ranked", match_id: null, deadline: closes_at },
    winnable: certificate.dealt_by === "server" && !own_shuffle,
    challenge_date: series_id === variant ? date : null,
  };
  check(isSame({ ...header, ...terms }, header), "deal_mismatch", `${game} was played on other terms.`);
  const salt = String(deal.reshuffled?.salt);
  const due = own_shuffle ? { reshuffled: { seed: committed.seed, salt } } : committed;
  check(isSame(deal, due), "deal_mismatch", `${game} was not dealt from the certified deal.`);
  const isOwn = !own_shuffle || salt.startsWith(`${header.player_id}:`);
  check(isOwn, "deal_mismatch", `${game} was shuffled with a salt that is not its own player's.`);
  const beganInTime = opens_at <= header.created_at && header.created_at < closes_at;
  check(beganInTime, "bad_time", `${game} began when the challenge was not open.`);
  check(result.status !== "playing", "missing_game", `${game} has not ended, so this is an earlier state of it.`);
}

/**
 * @param {Claim[]} placed
 * @returns {Public.RankedAttempt[]} Best first.
 */
function checkRanks(placed) {
  /** @param {Claim} attempt */
  const tiebreak = ({ status, move_count }) => (status === "won" ? move_count : 0);
  return withRanks(placed, (a, b) => a.score - b.score || tiebreak(a) - tiebreak(b)).map(([{ line, ...one }, rank]) => {
    if (one.rank !== rank) throw new NotVerified(MISMATCH, `Game ${one.game_id} has the wrong rank.`, line);
    return { ...one, rank };
  });
}

/**
 * Best first. Equals share a rank, and the next is skipped for each.
 * @template T
 * @param {T[]} results
 * @param {(a: T, b: T) => number} compare
 * @returns {[T, number][]}
 */
export function withRanks(results, compare) {
  let rank = 0;
  return results.toSorted(compare).map((one, at, sorted) => {
    if (at === 0 || compare(sorted[at - 1], one) !== 0) rank = at + 1;
    return [one, rank];
  });
}
