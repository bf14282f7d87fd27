// @ts-check
// What lets anyone check a closed challenge or table: checks in this browser, and the file for a fuller one.
import { api } from "../../app/account.js";
import { NotVerified, verifyCertificate, verifyRecord } from "../../fairdeal/index.js";
import { h } from "../../ui/dom.js";
import { explain } from "../../ui/notices.js";
import { button, download, panel } from "../../ui/widgets.js";
import { count, moment } from "../../ui/words.js";
import { checkProof, outcomeOf, replayAdvice, serverKeys } from "../proofs.js";
import { finding } from "../verdict.js";

/** @import { Kept, Schemas } from "../../fairdeal/index.js" */

const OFFERS = /** @type {const} */ ({
  bundle: ["/v1/series/{series_id}/challenges/{date}/bundle", "Download the bundle", "Check every attempt"],
  table: ["/v1/series/{series_id}/standings/bundle", "Download the proof", "Check the table"],
});

/** @type {WeakMap<object, Map<string, HTMLElement>>} */
const panels = new WeakMap();

/**
 * A page draws itself again every few seconds, and must not lose a check that is under way.
 * @param {Schemas["Series"]} series
 * @param {string} key
 * @param {() => HTMLElement} make
 */
function once(series, key, make) {
  const made = panels.get(series) ?? new Map();
  panels.set(series, made.set(key, made.get(key) ?? make()));
  return /** @type {HTMLElement} */ (made.get(key));
}

/**
 * @param {Schemas["Series"]} series
 * @param {Schemas["Challenge"]} challenge
 */
export function certificatePanel(series, challenge) {
  const { certificate, date, id, my_game_id } = challenge;
  if (!certificate) return panel("Certificate", h("p.lead", "The server is still signing this result."));
  return once(series, certificate, () => {
    const kept = my_game_id ? { ...api.attempts.of({ id: my_game_id, challenge_id: id }), game_id: my_game_id } : null;
    const status = h("div.stack", { role: "status" });
    show(status, () => outcomeOf(() => checkCertificate(challenge, certificate, kept)));
    return panel("Certificate", h("div.stack", status, offer("bundle", series, { date }, kept)));
  });
}

/**
 * @param {Schemas["Series"]} series
 * @param {string} period One that has closed.
 */
export function proofPanel(series, period) {
  const lead = "The proof holds every attempt behind this table, and the server’s signature on it.";
  return once(series, period, () => panel("Proof", h("div.stack", h("p.lead", lead), offer("table", series, { period }))));
}

/**
 * @param {Schemas["Challenge"]} challenge
 * @param {string} jws
 * @param {(Kept & {game_id: string}) | null} kept
 */
async function checkCertificate({ id, commitment }, jws, kept) {
  const keys = await serverKeys();
  const certificate = await verifyCertificate(jws, keys);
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

/**
 * @param {import("../proofs.js").Kind} kind
 * @param {Schemas["Series"]} series
 * @param {{date: string} | {period: string}} which
 * @param {Kept | null} [kept]
 */
function offer(kind, series, which, kept) {
  const [path, saving, checking] = OFFERS[kind];
  /** @type {any} */
  const named = { series_id: series.id, ...which };
  // The name that the server gives it, which a browser prefers to a link's own.
  const file = `${series.id}-${Object.values(which)}.ndjson`;
  // A link saves a file of any size, but cannot carry a token.
  const save = series.invite_only
    ? button(saving, async () => download(file, await api.get(path, named), "application/x-ndjson"))
    : h("a.button.plain", { href: api.url(path, named), download: file }, saving);
  const found = h("div.stack", { role: "status" });
  const check = () => show(found, (progress) => checkProof(kind, api.lines(path, named), progress, kept));
  return [h("div.actions", button(checking, check), save), found, replayAdvice(file)];
}

/**
 * @param {HTMLElement} element
 * @param {(progress: HTMLElement) => Promise<unknown>} check
 */
async function show(element, check) {
  const progress = h("p.note", "Checking…");
  element.replaceChildren(progress);
  const found = await check(progress).catch((error) => [
    finding(false, "This could not be checked", explain(error)),
    h("div.actions", button("Try again", () => show(element, check))),
  ]);
  element.replaceChildren(...h("div", found).childNodes);
}
