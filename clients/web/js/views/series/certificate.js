// @ts-check
// A closed challenge's certificate, and the bundle that lets anyone check its leaderboard.
import { api } from "../../app/account.js";
import { h } from "../../ui/dom.js";
import { button, download, panel } from "../../ui/widgets.js";
import { count, moment } from "../../ui/words.js";
import { finding, verifyCommand } from "../verdict.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

const BUNDLE = "/v1/series/{series_id}/challenges/{date}/bundle";

/**
 * @param {Schemas["Series"]} series
 * @param {Schemas["SeriesChallenge"]} challenge
 */
export function certificatePanel(series, { certificate, date }) {
  if (!certificate) return panel("Certificate", h("p.lead", "The server is still signing this result."));
  const { games, damaged, issued_at: issued } = claimsOf(certificate);
  const signed = `The server signed ${count(games, "attempt")} on ${moment(issued)}.`;
  const named = { series_id: series.id, date };
  const file = `fairdeal-${series.id}-${date}.ndjson`;
  // A link saves a bundle of any size, but cannot carry a token.
  const offer = series.invite_only
    ? button("Download the bundle", async () => download(file, await api.get(BUNDLE, named), "application/x-ndjson"))
    : h("a.button.plain", { href: api.url(BUNDLE, named), download: file }, "Download the bundle");
  return panel("Certificate",
    h("div.stack",
      damaged.length === 0
        ? finding(true, "Certified", `${signed} None can now be added, dropped or changed unseen.`)
        : finding(false, "Certified, with damage", `${signed} It left out ${count(damaged.length, "damaged game")}.`),
      h("div.actions", offer),
      h("p.note", "The bundle holds every attempt. To check them all, and every rank, without trusting this page:"),
      verifyCommand(file)));
}

/**
 * @param {string} jws
 * @returns {{games: number, damaged: string[], issued_at: string}}
 */
const claimsOf = (jws) => JSON.parse(atob(jws.split(".")[1].replaceAll("-", "+").replaceAll("_", "/")));
