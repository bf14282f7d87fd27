// @ts-check
// One player's week or month in a series: their days, which of them counted, and the check of their place.
import { api, isMe } from "../../app/account.js";
import { fill, h } from "../../ui/dom.js";
import { Pager } from "../../ui/pager.js";
import { keepFresh } from "../../ui/refresh.js";
import { dataTable, linkButton, panel, stat } from "../../ui/widgets.js";
import { count, dateName } from "../../ui/words.js";
import { nameTagAmong } from "../namesakes.js";
import { seriesHash, tableHash } from "./addresses.js";
import { currentDate } from "./calendar.js";
import { Keyed } from "./checks.js";
import { exclusionNote } from "./exclusion-notes.js";
import { seriesView } from "./frame.js";
import { PERIOD_OF, periodName } from "./periods.js";
import { hideNameButton } from "./staff.js";
import { placePanel, versionOf } from "./table-proofs.js";
import { bestText, isHost, summary } from "./terms.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

export const playerView = seriesView(async (series, { player: player_id = "", query, signal }) => {
  const named = { series_id: series.id, period: query.get("period") ?? PERIOD_OF.Month(currentDate(series)) };
  /** @type {Schemas["SeriesResults"]} */
  let results;
  const days = new Pager({
    async load(page) {
      results = await api.get("/v1/series/{series_id}/results/{player_id}", { ...named, player_id, ...page });
      return results;
    },
    draw: (rows) => (rows.length > 0
      ? dataTable(["Challenge", "Cleared", "Rank", "Counts", "Game"], rows.map((row) => dayRow(series, row)))
      : h("p.empty", "No attempt in this period.")),
    size: 31,
  });
  const moderation = h("div.actions");
  const [name, stats, note, proof] = [h("h2"), h("dl.stats.large"), h("p.note"), new Keyed()];

  async function refresh() {
    const [table] = await Promise.all([api.get("/v1/series/{series_id}/standings", { ...named, limit: 1 }), days.refresh()]);
    const { player, row } = results;
    fill(name, nameTagAmong([])(player));
    fill(moderation, isHost(series) && !isMe(player) && hideNameButton(series, player, player.name === null, refresh));
    fill(stats, row && [stat("Rank", row.rank), stat("Cleared", row.cleared), stat("Played", row.played), stat("Won", row.won)]);
    fill(note,
      row ? `Placed in ${row.played} of ${count(table.challenges, "challenge")}. ` : "No place in this table. ",
      series.best && `${bestText(series.best)}.`);
    const kept = api.attempts.all().filter(({ game_id }) => isMe(player) && days.items.some((day) => day.game_id === game_id));
    proof.show(versionOf(table), () => row && table.closed && placePanel(series, table, player.id, kept));
  }
  await refresh();
  keepFresh(refresh, signal, 30_000);

  const top = h("section.panel.stack", { "aria-label": "Player" },
    h("div.split", h("div.player-title", name, h("p.lead", periodName(named.period))), stats),
    note,
    h("div.actions", linkButton("See the whole table", tableHash(series, named.period)), moderation));
  return { tab: "standings", lead: summary(series), content: [top, h("div.halves", panel("Days", days.element), proof.element)] };
});

/**
 * @param {Schemas["Series"]} series
 * @param {Schemas["SeriesResults"]["items"][number]} attempt
 */
function dayRow(series, { date, game_id, status, cleared, rank, finishers, counted, excluded }) {
  return h("tr",
    h("th", { scope: "row" }, h("a", { href: seriesHash(series, date) }, dateName(date)), excluded && h("small", exclusionNote(excluded))),
    h(counted ? "td.total" : "td", cleared),
    h("td", rank === null ? "–" : `${rank} of ${finishers}`),
    h("td", counted ? "Yes" : status === "playing" ? "Not yet" : "No"),
    h("td", h("a.link", { href: `#/replay/${game_id}`, "aria-label": `Replay of ${dateName(date)}` }, "Replay")));
}
