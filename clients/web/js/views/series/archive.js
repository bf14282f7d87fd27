// @ts-check
// Every challenge of a series, with the viewer's result in each.
import { api, session } from "../../app/account.js";
import { h } from "../../ui/dom.js";
import { Pager } from "../../ui/pager.js";
import { panel } from "../../ui/widgets.js";
import { capital, count } from "../../ui/words.js";
import { seriesHash } from "./addresses.js";
import { spanName } from "./calendar.js";
import { seriesView } from "./frame.js";
import { summary } from "./terms.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

export const archiveView = seriesView(async (series) => {
  const pager = new Pager({
    async load(query) {
      const { items, next } = await api.get("/v1/series/{series_id}/challenges", { series_id: series.id, ...query });
      const mine = await ownAttempts(series, items);
      return { items: items.map((each) => ({ ...each, mine: mine.find(({ date }) => date === each.date) })), next };
    },
    draw: (rows) => (rows.length ? h("ul.rows", rows.map((each) => row(series, each))) : h("p.empty", "None yet.")),
    size: 14,
  });
  await pager.refresh();
  return { tab: "archive", lead: summary(series), content: panel("Every challenge", pager.element) };
});

/**
 * @param {Schemas["Series"]} series
 * @param {Schemas["Challenge"][]} challenges Newest first.
 */
async function ownAttempts(series, challenges) {
  if (!session.player || !challenges.some((challenge) => challenge.my_game_id)) return [];
  const dates = { from: challenges[challenges.length - 1].date, to: challenges[0].date };
  const whose = { player_id: session.player.id, series: series.id };
  return api.all("/v1/players/{player_id}/challenges", { ...whose, ...dates, limit: 200 });
}

/**
 * @param {Schemas["Series"]} series
 * @param {Schemas["Challenge"] & {mine?: Schemas["Attempt"]}} challenge
 */
function row(series, { date, status, finishers, scores, mine }) {
  const [best] = scores;
  const top = best && (best.score === 0 ? `${best.count} won` : `the best left ${best.score}`);
  const facts = [status !== "closed" && capital(status), status !== "upcoming" && count(finishers, "player"), top];
  return h("li",
    h("a",
      { href: seriesHash(series, date) },
      h("span", spanName(date, series.period_days), h("small", facts.filter(Boolean).join(" · "))),
      mine &&
        h("span.result",
          h(`span.badge.${mine.status}`, mine.status === "won" ? "You won" : `You left ${mine.score}`),
          h("small", mine.rank ? `Rank ${mine.rank}` : mine.status === "playing" ? "Playing" : "Not placed"))));
}
