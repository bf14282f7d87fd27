// @ts-check
// What lets anyone check a closed challenge.
import { api } from "../../app/account.js";
import { NotVerified, verifyCertificate, verifyRecord } from "../../fairdeal/index.js";
import { h } from "../../ui/dom.js";
import { panel } from "../../ui/widgets.js";
import { count, moment } from "../../ui/words.js";
import { outcomeOf, serverKeys } from "../proofs.js";
import { finding } from "../verdict.js";
import { offer, showCheck } from "./checks.js";

/** @import { Kept, Schemas } from "../../fairdeal/index.js" */

const REVOKED = "The key that signed this day has since been revoked, so the certificate proves nothing alone. "
  + "Its bundle ties it to a current key: check every attempt.";

/** The average in a bundle of Golf. Yukon's games are longer. */
const BYTES_PER_ATTEMPT = 6700;

/**
 * @param {Schemas["Series"]} series
 * @param {Schemas["Challenge"]} challenge
 */
export function certificatePanel(series, challenge) {
  const { certificate, date, id, my_game_id, finishers, excluded_count } = challenge;
  if (!certificate) return panel("Certificate", h("p.lead", "The server is still signing this result."));
  const kept = my_game_id ? { ...api.attempts.of({ id: my_game_id, challenge_id: id }), game_id: my_game_id } : null;
  const status = h("div.stack", { role: "status" });
  showCheck(status, () => outcomeOf(() => checkCertificate(challenge, certificate, kept)));
  const bundle = {
    path: "/v1/series/{series_id}/challenges/{date}/bundle",
    named: { series_id: series.id, date },
    name: `${series.id}-${date}.ndjson`,
    expected: { kept, claims: { challenge_id: id } },
    bytes: BYTES_PER_ATTEMPT * (finishers + (excluded_count ?? 0)),
  };
  return panel("Certificate", h("div.stack", status, offer(series, bundle, ["Check every attempt", "Download the bundle"])));
}

/**
 * @param {Schemas["Challenge"]} challenge
 * @param {string} jws
 * @param {(Kept & {game_id: string}) | null} kept
 */
async function checkCertificate({ id, commitment }, jws, kept) {
  const keys = await serverKeys();
  const certificate = await verifyCertificate(jws, keys).catch((error) => {
    if (error.code !== "revoked_key") throw error;
  });
  if (!certificate) return h("p.lead", REVOKED);
  if (certificate.challenge_id !== id || certificate.commitment !== commitment) {
    throw new NotVerified("deal_mismatch", "The certificate is that of another challenge.");
  }
  const { games, damaged, issued_at, own_shuffle } = certificate;
  const signed = `The server signed ${count(games, "attempt")} on ${moment(issued_at)}, and its signature holds.`;
  const certified = damaged.length === 0
    ? finding(true, "Certified", `${signed} None can now be added, dropped or changed unseen.`)
    : finding(false, "Certified, with damage", `${signed} It left out ${count(damaged.length, "damaged game")}.`);
  if (!kept || !own_shuffle) return certified;
  if (!kept.nonce) return [certified, h("p.note", "Your own shuffle can be checked only in the browser where you began it.")];

  const checkShuffle = async () => {
    if (kept.commitment !== commitment) throw new NotVerified("deal_mismatch", "The seed was changed after you began.");
    await verifyRecord(await api.get("/v1/games/{game_id}/record", { game_id: kept.game_id }), keys, { kept });
    const how = "It came from the seed that the server had committed to, and a random number from this browser.";
    return finding(true, "Your shuffle was fair", `${how} Neither could pick your cards.`);
  };
  return [certified, await outcomeOf(checkShuffle)];
}
