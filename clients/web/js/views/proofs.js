// @ts-check
// Checking a bundle, a table's proof or a place's in this browser, and saying what was found.
import { stranger } from "../app/server.js";
import { fingerprint, NotVerified, Unreachable, verifyFile } from "../fairdeal/index.js";
import { h } from "../ui/dom.js";
import { dataTable } from "../ui/widgets.js";
import { count, dateName, moment } from "../ui/words.js";
import { playerHash, seriesHash } from "./series/addresses.js";
import { dayName } from "./series/calendar.js";
import { exclusionRows } from "./series/exclusion-notes.js";
import { periodName } from "./series/periods.js";
import { finding, verifyCommand } from "./verdict.js";

/** @import * as Library from "../fairdeal/index.js" */
/** @import { KeySet } from "../fairdeal/index.js" */
/**
 * @typedef {Omit<Library.VerifyOptions, "onProgress"> & {claims?: Record<string, string>}} Expected
 * What a page shows, which the file must agree with. `claims` are fields of what the server signed.
 */

const WINNERS_SHOWN = 10;

/** The server's keys, as it gives them now. */
export const serverKeys = async () => /** @type {KeySet} */ (await stranger.get("/v1/keys"));

/**
 * What a check finds, or else why it could find nothing. A refusal by the server is left to the caller.
 * @param {() => Promise<unknown>} check
 */
export async function outcomeOf(check) {
  if (!crypto.subtle) return unchecked("A browser checks signatures only on a page that came over HTTPS.");
  try {
    return await check();
  } catch (error) {
    if (error instanceof NotVerified) {
      return finding(false, "This does not verify", error.line ? `Line ${error.line}: ${error.message}` : error.message);
    }
    if (error instanceof Unreachable) return unchecked("The download broke off. Try again.");
    if (error instanceof Error && error.name === "NotSupportedError") return unchecked("This browser is too old for it.");
    throw error;
  }
}

/** @param {string} why */
const unchecked = (why) => h("p.lead", h("b", "Not checked. "), why);

/**
 * @param {Library.LineSource} source
 * @param {Element} progress Where to say how far it has got.
 * @param {Expected} [expected]
 */
export function checkProof(source, progress, { claims = {}, ...options } = {}) {
  /** @param {{date: string, checked: number, games: number}} done */
  const onProgress = ({ date, checked, games }) => {
    if (checked % 100 === 1) progress.textContent = `Checking ${dateName(date)}: attempt ${checked} of ${games}…`;
  };
  return outcomeOf(async () => {
    const found = await verifyFile(source, await serverKeys(), { ...options, onProgress });
    /** @type {Record<string, any>} */
    const signed = found.kind === "bundle" ? found.certificate : found.kind === "table" ? found.table : found.place;
    const [other] = Object.entries(claims).filter(([name, value]) => signed[name] !== value);
    if (other) throw new NotVerified("deal_mismatch", `The server sent the proof of another ${other[0].replace("_id", "")}.`);
    return found.kind === "bundle" ? bundleFound(found) : found.kind === "table" ? tableFound(found) : placeFound(found);
  });
}

/** @param {Library.VerifiedBundle} found */
function bundleFound({ certificate: { series_id, date }, series_name, attempts, ranked, exclusions }) {
  const rows = podium(ranked).map(({ rank, player_id, score, move_count }) =>
    [rank, playerLink(series_id, player_id, date.slice(0, 7)), score, move_count]);
  const excluded = exclusions.map((each) => ({ ...each, date, player_id: each.game_id }));
  return [
    finding(true, "Every rank holds",
      seriesLink(series_id, series_name), `, ${dayName(date, { dateStyle: "long" })}: `,
      `${count(attempts, "attempt")}, all as the server signed them. ${excludedText(exclusions.length)}`),
    winners(["Rank", "Player", "Left", "Moves"], rows),
    excludedList(exclusionRows(excluded, ({ game_id }) => h("a.link", { href: `#/replay/${game_id}` }, "See the game"))),
  ];
}

/** @param {Library.VerifiedTable} found */
function tableFound({ table, attempts, rows, root, exclusions, period_days }) {
  const link = (/** @type {string} */ id) => playerLink(table.series_id, id, table.period);
  // A proof from release 1.2.0 does not say how many cards there were to clear.
  const cards = table.unplayed_score && table.unplayed_score * Math.min(table.challenges, table.best ?? Infinity);
  const shown = podium(rows).map((row) =>
    [row.rank, [nameOf(row), " ", link(row.player_id)], cards ? cards - row.total : row.total, row.played]);
  return [
    finding(true, "Every total holds",
      h("p", tableName(table), `, follows from ${count(attempts, "attempt")}.`),
      tableFacts({ ...table, root }, period_days, exclusions.length)),
    winners(["Rank", "Player", cards ? "Cleared" : "Left", "Played"], shown),
    excludedList(exclusionRows(exclusions, ({ player_id }) => ["Player ", link(player_id)])),
  ];
}

/** @param {Library.VerifiedPlace} found */
function placeFound({ place, row, days, period_days }) {
  const link = playerLink(place.series_id, place.player_id, place.period);
  const counted = days.filter((day) => day.counted).length;
  const own = days.flatMap(({ date, excluded }) => (excluded ? [{ ...excluded, date, player_id: place.player_id }] : []));
  return [
    finding(true, "This place holds",
      h("p", tableName(place)),
      h("p", nameOf(place), " (", link, `) ranks ${row.rank} of ${place.rows}, with ${count(counted, "game")} counted.`),
      tableFacts(place, period_days, place.excluded_attempts)),
    excludedList(exclusionRows(own, () => nameOf(place))),
  ];
}

/**
 * Any host can give a series any name, so its id is shown too.
 * @param {string} id
 * @param {string | null} [name]
 */
const seriesLink = (id, name) =>
  [h("a.link", { href: seriesHash({ id }) }, h("bdi", name ?? "Series")), " (", h("code.seed.series-id", id), ")"];

/** A missing name may be hidden or erased, and the id beside it says who it is. */
const nameOf = (/** @type {{name: string | null}} */ { name }) => h("bdi", name ?? "Player");

/** @param {Library.TableClaims} table */
const tableName = ({ series_id, series_name, period }) => [seriesLink(series_id, series_name), `, ${periodName(period)}`];

/** @param {number} attempts */
const excludedText = (attempts) => (attempts ? `${count(attempts, "attempt")} ${attempts === 1 ? "is" : "are"} excluded.` : "No attempt is excluded.");

/**
 * @param {Library.TableClaims & {root: string}} table
 * @param {number | null} days
 * @param {number} excluded
 */
const tableFacts = ({ challenges, final, issued_at, root }, days, excluded) => [
  h("p.note",
    days ? `${challenges} of the ${days} days had a challenge. ` : `The series had ${count(challenges, "challenge")}. `,
    excludedText(excluded),
    final ? " The table is final." : ` On ${moment(issued_at)} the table was not yet final.`),
  h("small", "Fingerprint: ", h("code.fingerprint", fingerprint(root))),
];

/** @param {Element[]} rows */
const excludedList = (rows) => rows.length > 0 && [
  h("ul.rows", rows.slice(0, WINNERS_SHOWN)),
  rows.length > WINNERS_SHOWN && h("p.note", `And ${rows.length - WINNERS_SHOWN} more.`),
];

/** @type {<Ranked extends {rank: number}>(results: Ranked[]) => Ranked[]} */
const podium = (results) => results.filter(({ rank }) => rank <= 3).slice(0, WINNERS_SHOWN);

/** @type {(seriesId: string, id: string, period: string) => Element} */
const playerLink = (seriesId, id, period) =>
  h("a.link", { href: playerHash({ id: seriesId }, id, period), title: id }, h("code", id.slice(0, 8)));

/**
 * @param {string[]} headings
 * @param {unknown[][]} rows
 */
const winners = (headings, rows) =>
  rows.length > 0 &&
  dataTable(
    headings,
    rows.map(([rank, player, ...rest]) =>
      h("tr", h("td", rank), h("th", { scope: "row" }, player), rest.map((cell) => h("td", cell))),
    ),
  );

/** @type {(file: string, root?: string | null) => Element[]} */
export const replayAdvice = (file, root) => [
  h("p.note", "A browser checks signatures, hashes, ranks and totals. To replay every move too, save the file and run:"),
  verifyCommand(file, root),
];
