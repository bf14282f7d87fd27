// @ts-check
// What lets anyone check a closed table: its fingerprint, its exclusions, one player's place, and the whole proof.
import { api } from "../../app/account.js";
import { fingerprint } from "../../fairdeal/index.js";
import { h } from "../../ui/dom.js";
import { Pager } from "../../ui/pager.js";
import { panel } from "../../ui/widgets.js";
import { nameTagAmong } from "../namesakes.js";
import { playerHash } from "./addresses.js";
import { checker, offer } from "./checks.js";
import { exclusionRows } from "./exclusion-notes.js";

/** @import { Schemas } from "../../fairdeal/index.js" */
/** @typedef {Schemas["SeriesStandingPage"]} Table */

const NOT_BUILT = "The server is still working out this table’s fingerprint. Its proofs come with that.";

/** A check of a table stands only as long as all of these do. */
export const versionOf = (/** @type {Table} */ table) => [table.closed, table.root, table.excluded_attempts, table.final];

/**
 * @param {Schemas["Series"]} series
 * @param {Table} table
 * @param {string} player_id
 */
function placeFile({ id: series_id }, { period, root }, player_id) {
  const named = { series_id, player_id, period };
  return {
    path: "/v1/series/{series_id}/results/{player_id}/proof",
    named,
    name: `${series_id}-${period}-${player_id}.ndjson`,
    expected: { root, claims: named },
  };
}

/**
 * @param {Schemas["Series"]} series
 * @param {Table} table One that is closed.
 */
export function winnerCheck(series, table) {
  const [check, found] = checker("Check the winner", placeFile(series, table, table.items[0].player.id));
  return table.root && [h("p.note", "Fingerprint: ", h("code.fingerprint", fingerprint(table.root))), h("div.actions", check), found];
}

/**
 * @param {Schemas["Series"]} series
 * @param {Table} table One that is closed.
 * @param {string} playerId
 * @param {import("../../fairdeal/index.js").Kept[]} kept The receipts that this browser has for the player's games.
 */
export function placePanel(series, table, playerId, kept) {
  if (!table.root) return panel("Proof", h("p.lead", NOT_BUILT));
  const file = placeFile(series, table, playerId);
  const lead = "The proof shows that these games, and no others, give this place in the table that everyone sees.";
  const labels = /** @type {[string, string]} */ (["Check this place", "Download the proof"]);
  return panel("Proof", h("div.stack", h("p.lead", lead), offer(series, { ...file, expected: { ...file.expected, kept } }, labels)));
}

/**
 * @param {Schemas["Series"]} series
 * @param {Table} table One that is closed.
 */
export function wholeProofPanel(series, { period, root, proof_bytes: bytes }) {
  if (!root || bytes === null) return panel("The whole proof", h("p.lead", NOT_BUILT));
  const named = { series_id: series.id, period };
  const path = "/v1/series/{series_id}/standings/bundle";
  const file = { path, named, name: `${series.id}-${period}.ndjson`, expected: { root, claims: named }, bytes };
  const lead = "For auditors: every attempt behind this table, which shows that nobody was left out. "
    + "To check one place, follow its name in the table.";
  return panel("The whole proof", h("div.stack", h("p.lead", lead), offer(series, file, ["Check the table", "Download the proof"])));
}

/** The attempts that a table leaves out, which anyone may see once their challenges have closed. */
export class ExcludedAttempts {
  #pager;

  /**
   * @param {Schemas["Series"]} series
   * @param {string} period
   */
  constructor(series, period) {
    this.#pager = new Pager({
      load: (query) => api.get("/v1/series/{series_id}/standings/exclusions", { series_id: series.id, period, ...query }),
      draw(rows) {
        const tag = nameTagAmong(rows);
        const attempts = rows.map((row) => ({ ...row, player_id: row.player.id }));
        return h("ul.rows", exclusionRows(attempts, ({ player }) => h("a", { href: playerHash(series, player.id, period) }, tag(player))));
      },
      size: 200,
    });
    this.element = Object.assign(panel("Left out of this table", this.#pager.element), { hidden: true });
  }

  /** @param {Table} table */
  async refresh({ excluded_attempts: count }) {
    if (count > 0) await this.#pager.refresh();
    this.element.hidden = count === 0;
  }
}
