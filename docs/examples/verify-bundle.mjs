// Checks a Fairdeal bundle's signatures, hashes and ranks, as ../auditing.md describes, a line at a time.
// It leaves out each record's times and the replay of its moves; `fairdeal verify` does those too.
//
//   node verify-bundle.mjs BUNDLE_FILE KEYS_FILE_OR_URL

import { createHash } from "node:crypto";
import { open, readFile } from "node:fs/promises";
import { isDeepStrictEqual as same } from "node:util";
import { compactVerify, createLocalJWKSet, createRemoteJWKSet } from "jose";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const isObject = (value) => value?.constructor === Object;
const sorted = (object) => Object.fromEntries(Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1)));
const H = (value) => sha256(JSON.stringify(value, (_, part) => (isObject(part) ? sorted(part) : part)));

function check(holds, failure) {
  if (!holds) throw new Error(failure);
}

async function claimsOf(jws, keys, typ) {
  const { payload, protectedHeader } = await compactVerify(jws, keys, { algorithms: ["EdDSA"] });
  check(protectedHeader.typ === typ, `a signature is not of the type ${typ}`);
  return JSON.parse(new TextDecoder().decode(payload));
}

async function signedHead({ header, log, result, receipt }, keys) {
  const head = log.reduce((prev, { seq, at, action }) => H({ prev, seq, at, action }), H(header));
  const claims = await claimsOf(receipt, keys);
  check(claims.head === head, `game ${header.game_id} is not the one that its receipt signs`);
  const moves = log.filter(({ action }) => action !== "resign" && action !== "expire").length;
  const signed = { status: claims.status, score: claims.score, move_count: moves };
  check(same(result, signed), `game ${header.game_id} has another result than the one signed`);
  return head;
}

function checkTerms(header, certificate) {
  const { challenge_id, variant, options, commitment, closes_at } = certificate;
  const terms = { challenge_id, variant, options, commitment, deadline: closes_at, mode: "ranked" };
  check(same({ ...header, ...terms }, header), `game ${header.game_id} was played on other terms`);
}

function checkRanks(attempts) {
  const isPlaced = ({ status, excluded }) => excluded === null && ["won", "lost", "resigned"].includes(status);
  const tiebreak = ({ status, move_count }) => (status === "won" ? move_count : 0);
  const compare = (a, b) => a.score - b.score || tiebreak(a) - tiebreak(b);
  const placed = attempts.filter(isPlaced).sort(compare);
  const earned = new Map();
  for (const [index, attempt] of placed.entries()) {
    const isTied = index > 0 && compare(placed[index - 1], attempt) === 0;
    earned.set(attempt, isTied ? earned.get(placed[index - 1]) : index + 1);
  }
  for (const attempt of attempts) {
    check(attempt.rank === (earned.get(attempt) ?? null), `game ${attempt.game_id} has the wrong rank`);
  }
}

async function verifyBundle(lines, keys) {
  const [attempts, players, gamesHash] = [[], new Set(), createHash("sha256")];
  let first, certificate, board;
  for await (const text of lines) {
    const line = JSON.parse(text);
    check(!board, "more follows the board");
    if (!first) {
      first = line;
      check(first.format === "fairdeal-bundle/1", "this is not a fairdeal-bundle/1");
      certificate = await claimsOf(first.certificate, keys, "fairdeal-certificate");
      check(H(first.deal) === certificate.commitment, "the deal is not the one committed to");
    } else if (line.board) {
      board = await claimsOf(line.board, keys, "fairdeal-board");
    } else {
      const { header, result } = line.record;
      checkTerms(header, certificate);
      check(!players.has(header.player_id), `player ${header.player_id} has a second attempt`);
      players.add(header.player_id);
      gamesHash.update(`${header.game_id} ${await signedHead(line.record, keys)}\n`);
      attempts.push({ game_id: header.game_id, ...result, rank: line.rank, excluded: line.excluded });
    }
  }
  check(board, "the bundle is cut short");
  check(attempts.length === certificate.games, "the number of attempts is not the one certified");
  check(gamesHash.digest("hex") === certificate.games_hash, "the attempts are not those certified");
  check(certificate.damaged.length === 0, "the server left out damaged games");
  check(board.certificate_hash === sha256(first.certificate), "the board is for another certificate");
  const exclusions = attempts.filter((one) => one.excluded).map(({ game_id, excluded }) => ({ game_id, ...excluded }));
  check(same(exclusions, board.exclusions), "the exclusions are not those signed");
  checkRanks(attempts);
  return attempts;
}

const [bundleFile, keySource] = process.argv.slice(2);
if (!keySource) {
  console.error("Usage: node verify-bundle.mjs BUNDLE_FILE KEYS_FILE_OR_URL");
  process.exit(2);
}
try {
  const keys = /^https?:/.test(keySource)
    ? createRemoteJWKSet(new URL(keySource))
    : createLocalJWKSet(JSON.parse(await readFile(keySource, "utf8")));
  const attempts = await verifyBundle((await open(bundleFile)).readLines(), keys);
  const winners = attempts.filter(({ rank }) => rank === 1).map(({ game_id }) => game_id);
  console.log(`verified: ${attempts.length} attempts, first ${winners.join(" and ") || "none"}`);
} catch (error) {
  console.error(`not verified: ${error.message}`);
  process.exitCode = 1;
}
