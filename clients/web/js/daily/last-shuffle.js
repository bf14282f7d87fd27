// @ts-check
// Checking a player's own shuffle once its challenge has closed. Only the site at which they played has their nonce.
import { NotVerified } from "../fairdeal/errors.js";

/** WebCrypto is missing on plain HTTP, and Ed25519 in browsers from before 2025. */
export async function canVerify() {
  try {
    return Boolean(await crypto.subtle.generateKey("Ed25519", false, ["sign"]));
  } catch {
    return false;
  }
}

/**
 * Null if there is nothing to check. A fair shuffle is news only once, and is not checked again.
 * @param {Pick<import("./results.js").Host, "api" | "look" | "words">} host
 * @param {import("../fairdeal/index.js").Schemas["Series"]} series
 */
export async function checkLastShuffle({ api, look, words }, { id, current_date: running }) {
  const kept = api.attempts.all().findLast((one) => one.series_id === id && one.game_id && !(running && one.date >= running));
  if (!kept?.nonce || !kept.game_id) return null;
  /** @param {string} verdict */
  const told = (verdict, isNews = true) =>
    ({ text: words.say(verdict, { date: words.date(kept.date) }), isNews, hasFailed: verdict === "shuffleFailed" });
  if (api.store.recall(`checked:${id}`) === kept.game_id) return told("shuffleFair", false);
  if (!(await canVerify())) return told("shuffleUnchecked");
  const [{ verifyRecord }, record, keys] = await Promise.all([
    import("../fairdeal/verifier/index.js"),
    look("/v1/games/{game_id}/record", { game_id: kept.game_id }),
    look("/v1/keys", {}),
  ]);
  try {
    await verifyRecord(record, keys, { kept });
  } catch (error) {
    if (error instanceof NotVerified) return told("shuffleFailed");
    throw error;
  }
  api.store.remember(`checked:${id}`, kept.game_id);
  return told("shuffleFair");
}
