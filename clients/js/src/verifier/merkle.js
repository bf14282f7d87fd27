// @ts-check
// The Merkle tree of RFC 9162, section 2.1, with SHA-256. Hashes are in hex.
import { sha256 } from "./signatures.js";

/** @param {string} leaf */
const leafHash = (leaf) => sha256(`\0${leaf}`);

/** @type {(left: string, right: string) => Promise<string>} */
const nodeHash = (left, right) =>
  sha256(Uint8Array.from(`01${left}${right}`.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16)));

/** @param {string[]} leaves */
export async function rootOf(leaves) {
  let level = await Promise.all(leaves.map(leafHash));
  while (level.length > 1) {
    const below = level;
    // A last node with no sibling moves up as it is.
    const parent = (/** @type {number} */ at) =>
      at + 1 < below.length ? nodeHash(below[at], below[at + 1]) : below[at];
    level = await Promise.all(Array.from({ length: Math.ceil(below.length / 2) }, (_, at) => parent(2 * at)));
  }
  return level[0] ?? sha256("");
}

/**
 * The root that an inclusion proof leads to, or null if the proof does not fit a tree of that size.
 * @param {string} leaf
 * @param {number} index
 * @param {number} size
 * @param {string[]} path From the leaf upward.
 */
export async function rootFromPath(leaf, index, size, path) {
  const isHash = (/** @type {unknown} */ one) => typeof one === "string" && /^[0-9a-f]{64}$/.test(one);
  if (!Number.isInteger(index) || index < 0 || index >= size || !path.every(isHash)) return null;
  let [reached, used] = [await leafHash(leaf), 0];
  for (let [at, width] = [index, size]; width > 1; [at, width] = [Math.floor(at / 2), Math.ceil(width / 2)]) {
    if (at % 2 === 1) reached = await nodeHash(path[used++], reached);
    else if (at + 1 < width) reached = await nodeHash(reached, path[used++]);
  }
  return used === path.length ? reached : null;
}
