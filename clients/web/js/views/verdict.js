// @ts-check
// What an audit found, in a player's words.
import { stranger } from "../app/server.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { spellOut } from "../ui/refusals.js";
import { capital, count, houseRules } from "../ui/words.js";

/** @import { Schemas } from "../fairdeal/index.js" */

/**
 * Failures whose own detail speaks of hashes and claims. A move's failure is plain enough as it comes.
 * @type {Record<string, string>}
 */
const MEANINGS = {
  commitment_mismatch: "These are not the cards that the game began with.",
  broken_chain: "The file has been changed since the game was played, or a part of it is missing.",
  bad_time: "The times in this record cannot be right.",
  result_mismatch: "The record claims a result that its moves do not lead to.",
  missing_receipt: "The record’s signature is missing, so anyone could have made it.",
  bad_signature: "The record’s signature is false or damaged.",
  unknown_key: "This server did not sign the record. If another did, audit it there.",
};

/** @type {Record<string, string>} */
const ENDINGS = { playing: "unfinished", lost: "out of moves", expired: "out of time" };

/** @param {Schemas["Record"] | Blob} history A Blob may be in any format that the server reads. */
export const audit = (history) => stranger.post("/v1/audits", { body: history });

/** @param {Schemas["Audit"]} found */
export function verdict({ signed, checked, result, failure, warnings }) {
  const ending = ENDINGS[result.status] ?? result.status;
  const standing = `${count(checked, "action")} checked: ${ending}, ${count(result.score, "card")} left.`;
  const notes = warnings.map((warning) => h("p.note", located(warning)));
  if (!failure) return [finding(true, signed ? "Verified and signed" : "Legal, but not signed", standing), notes];

  // A break in the order that has a place is told best by its own detail, which quotes the move or names the rows.
  const isPlaced = failure.code === "broken_chain" && failure.seq !== null;
  const meaning = isPlaced ? undefined : MEANINGS[failure.code];
  const opening = isPlaced && failure.line === null ? "The file has been changed since the game was played. " : "";
  const cause = located({ ...failure, detail: meaning ?? opening + failure.detail });
  const particulars = meaning && h("details", h("summary", "Technical detail"), failure.detail);
  return [finding(false, "This does not verify", cause, h("small", standing), particulars), notes];
}

/**
 * @param {boolean} isGood
 * @param {string} headline
 * @param {...unknown} detail
 */
export function finding(isGood, headline, ...detail) {
  const words = h("div", h("strong", headline), h("div", detail));
  return h(`div.finding.${isGood ? "good" : "bad"}`, icon(isGood ? "check" : "close"), words);
}

/** @param {Schemas["Finding"]} found */
function located({ seq, line, code, detail }) {
  // What could not be read is quoted as it was typed.
  const words = /^(illegal|ambiguous)_move|^ace_/.test(code) ? spellOut(detail) : detail;
  // The first link of the chain also covers the header.
  if (seq === 1 && code === "broken_chain") return `The header or the first action: ${words}`;
  if (seq) return `Action ${seq}${line ? `, line ${line}` : ""}: ${words}`;
  return line ? `Line ${line}: ${words}` : words;
}

/**
 * @param {string} file Its name may be a stranger's choice, so only a plain one goes into a command.
 * @param {string | null} [root] That of the table which the file must prove.
 */
export function verifyCommand(file, root) {
  const name = /^\w[\w.-]*$/.test(file) ? file : "FILE";
  return h("code.command", `fairdeal verify ${name} --keys ${stranger.url("/v1/keys")}${root ? ` --root ${root.slice(0, 32)}` : ""}`);
}

/** @param {Schemas["Deal"]} deal */
export function dealName({ seed, pysol, reshuffled }) {
  if (reshuffled) return ["Seed ", h("bdi.seed", reshuffled.seed), ", with its hidden cards reshuffled"];
  if (seed !== undefined) return ["Seed ", h("bdi.seed", seed)];
  return pysol ? `PySolFC deal ${pysol}` : "Cards laid out one by one";
}

/** @param {{variant: string, options: object}} terms */
export const rulesName = (terms) => capital(houseRules(terms).join(", ") || "usual rules");
