// @ts-check
// Checking a bundle or a table's proof in this browser, and saying what was found.
import { stranger } from "../app/server.js";
import { NotVerified, Unreachable, verifyBundle, verifyTable } from "../fairdeal/index.js";
import { h } from "../ui/dom.js";
import { dataTable } from "../ui/widgets.js";
import { count, dateName, moment, playerName } from "../ui/words.js";
import { periodName } from "./series/periods.js";
import { finding, verifyCommand } from "./verdict.js";

/** @import { KeySet, Kept, LineSource } from "../fairdeal/index.js" */
/** @typedef {"bundle" | "table"} Kind */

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
 * @param {Kind} kind
 * @param {LineSource} source
 * @param {Element} progress Where to say how far it has got.
 * @param {Kept | null} [kept]
 */
export function checkProof(kind, source, progress, kept) {
  /** @param {{date: string, checked: number, games: number}} done */
  const onProgress = ({ date, checked, games }) => {
    if (checked % 100 === 1) progress.textContent = `Checking ${dateName(date)}: attempt ${checked} of ${games}…`;
  };
  return outcomeOf(async () => {
    const [keys, options] = [await serverKeys(), { kept, onProgress }];
    if (kind === "table") return tableFound(await verifyTable(source, keys, options));
    return bundleFound(await verifyBundle(source, keys, options));
  });
}

/** @param {Awaited<ReturnType<typeof verifyBundle>>} found */
function bundleFound({ certificate, attempts, ranked, exclusions }) {
  const excluded = exclusions.length > 0 && ` Excluded: ${exclusions.length}.`;
  const rows = podium(ranked).map((one) => [one.rank, playerLink(one.player_id), one.score, one.move_count]);
  return [
    finding(true, "Every rank holds", `${certificate.date}: ${count(attempts, "attempt")}, all as the server signed them.`, excluded),
    winners(["Rank", "Player", "Left", "Moves"], rows),
  ];
}

/** @param {Awaited<ReturnType<typeof verifyTable>>} found */
function tableFound({ table, attempts, rows }) {
  const counts = `${count(table.challenges, "challenge")} and ${count(attempts, "attempt")}`;
  const stage = table.final ? "It is final." : `On ${moment(table.issued_at)} it was not yet final.`;
  const shown = podium(rows).map((row) => {
    return [row.rank, [h("bdi", playerName(row)), " ", playerLink(row.player_id)], row.total, row.played];
  });
  const name = table.period === "all" ? "the whole series" : periodName(table.period);
  return [
    finding(true, "Every total holds", `The table of ${name} follows from ${counts}, with no day left out. ${stage}`),
    winners(["Rank", "Player", "Total", "Played"], shown),
  ];
}

/** @type {<Ranked extends {rank: number}>(results: Ranked[]) => Ranked[]} */
const podium = (results) => results.filter(({ rank }) => rank <= 3).slice(0, WINNERS_SHOWN);

/** @param {string} id */
const playerLink = (id) => h("a.link", { href: `#/player/${id}`, title: id }, h("small", id.slice(0, 8)));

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

/** @param {string} file */
export const replayAdvice = (file) => [
  h("p.note", "A browser checks signatures, hashes, ranks and totals. To replay every move too, save the file and run:"),
  verifyCommand(file),
];
