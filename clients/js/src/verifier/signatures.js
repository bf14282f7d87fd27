// @ts-check
// Hashes and signatures, by WebCrypto.
import { NotVerified } from "../errors.js";

/** @import * as Public from "../index.js" */

const utf8 = new TextEncoder();

/**
 * @param {unknown} holds
 * @param {string} code
 * @param {string} detail
 * @returns {asserts holds}
 */
export function check(holds, code, detail) {
  if (!holds) throw new NotVerified(code, detail);
}

/**
 * RFC 8785, for the values that a record can hold.
 * @param {any} value
 * @returns {string}
 */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const names = Object.keys(value).sort();
  return `{${names.map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`)}}`;
}

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => canonical(one) === canonical(other);

/** @type {(value: any, ...names: string[]) => boolean} */
export const hasExactly = (value, ...names) => isSame(Object.keys(value ?? {}).sort(), names.sort());

/** @param {string | Uint8Array<ArrayBuffer>} data */
export async function sha256(data) {
  const hash = new Uint8Array(
    await crypto.subtle.digest("SHA-256", typeof data === "string" ? utf8.encode(data) : data),
  );
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {unknown} value */
export const digest = (value) => sha256(canonical(value));

export class TrustedKeys {
  /** @type {Map<string, CryptoKey>} */
  #byId = new Map();
  /** @type {string[]} */
  #revoked = [];

  /** @param {Public.KeySet} keySet */
  static async of({ keys, revoked = [] }) {
    const trusted = new TrustedKeys();
    trusted.#revoked = revoked;
    for (const { kid, kty, crv, x } of keys.filter((key) => key.crv === "Ed25519")) {
      trusted.#byId.set(kid, await crypto.subtle.importKey("jwk", { kty, crv, x }, "Ed25519", false, ["verify"]));
    }
    return trusted;
  }

  /**
   * The claims of a compact JWS. A receipt has no `typ`.
   * @param {unknown} jws
   * @param {string} name What messages call it.
   * @param {string} [typ]
   * @param {{isVouchedFor?: boolean}} [options] Whether other evidence vouches for it, should its key be revoked.
   */
  async open(jws, name, typ, { isVouchedFor = false } = {}) {
    const [header, claims, signature] = readJws(String(jws), name);
    check(header?.alg === "EdDSA" && header.typ === typ, "bad_signature", `The ${name} was signed as something else.`);
    if (this.#revoked.includes(header.kid)) {
      check(isVouchedFor, "revoked_key", `The ${name} was signed with a revoked key, so a thief may have made it.`);
      return claims;
    }
    const key = this.#byId.get(header.kid);
    check(key, "unknown_key", `The ${name} was signed with a key that is not among the trusted keys.`);
    const signed = utf8.encode(String(jws).slice(0, String(jws).lastIndexOf(".")));
    const holds = signature.length === 64 && (await crypto.subtle.verify("Ed25519", key, signature, signed));
    check(holds, "bad_signature", `The ${name}'s signature does not match its contents.`);
    return claims;
  }
}

/**
 * @param {string} jws
 * @param {string} name
 * @returns {[any, any, Uint8Array<ArrayBuffer>]}
 */
function readJws(jws, name) {
  try {
    const [header, claims, signature, ...more] = jws.split(".").map(fromBase64url);
    const [first, second] = [header, claims].map((part) => JSON.parse(new TextDecoder().decode(part)));
    if (signature && more.length === 0) return [first, second, signature];
  } catch {
    // Whatever was wrong with it, it is no JWS.
  }
  throw new NotVerified("bad_signature", `The ${name} is not a compact JWS.`);
}

/** @param {string} text */
function fromBase64url(text) {
  const standard = text.replaceAll("-", "+").replaceAll("_", "/");
  const binary = atob(standard);
  // `atob` reads several spellings of the same bytes, so an edited signature could still pass.
  if (/[+/]/.test(text) || btoa(binary).replace(/=+$/, "") !== standard) throw new RangeError(text);
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
