// @ts-check
// The table of a series for a week, a month or all time.
import { api, isMe } from "../../app/account.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { keepFresh } from "../../ui/refresh.js";
import { button } from "../../ui/widgets.js";
import { Ranking } from "../ranking.js";
import { playerHash, tableHash } from "./addresses.js";
import { currentDate, firstDayOf } from "./calendar.js";
import { Keyed } from "./checks.js";
import { openContenders } from "./contenders.js";
import { seriesView } from "./frame.js";
import { exclusionOn } from "./news.js";
import { changeablePeriods, PeriodExclusions } from "./period-exclusions.js";
import { kindOf, PERIOD_OF, periodAfter, periodBefore, periodName } from "./periods.js";
import { csvButton } from "./spreadsheet.js";
import { ExcludedAttempts, versionOf, wholeProofPanel, winnerCheck } from "./table-proofs.js";
import { bestText, isBuiltIn, isHost, summary } from "./terms.js";
import { tableWinner } from "./winners.js";

/** @import { Schemas } from "../../fairdeal/index.js" */
/** @typedef {Schemas["Series"]} Series */

const STANDINGS = "/v1/series/{series_id}/standings";

/** @type {Record<string, (row: Schemas["SeriesStanding"]) => unknown>} */
const RESULTS = { Cleared: (row) => row.cleared, Played: (row) => row.played, Won: (row) => row.won };
/** @type {typeof RESULTS} A streak is today's, so it says nothing of a period that is over. */
const WITH_STREAK = { ...RESULTS, Streak: (row) => row.streak };

export const standingsView = seriesView(async (series, { query, signal }) => {
  const asked = query.get("period");
  const period = asked ?? (await openingPeriod(series));
  const named = { series_id: series.id, period };
  const exclusions = isHost(series) ? new PeriodExclusions(series, period, () => refresh()) : null;
  const mayExclude = exclusions && changeablePeriods(series).some((each) => period === each || period === "all");
  // The server keeps an exclusion secret while its challenge is open, so the table does not know of it.
  const isExcludedToday = exclusionOn(series, currentDate(series)) !== undefined;

  /** @type {Schemas["SeriesStandingPage"]} */
  let top;
  const table = new Ranking({
    async load(page) {
      const found = await api.get(STANDINGS, { ...named, ...page });
      if (!page.cursor && !page.around) top = found;
      return found;
    },
    get columns() {
      return top.closed ? RESULTS : WITH_STREAK;
    },
    link: (row) => playerHash(series, row.player.id, period),
    note: ({ player, to_play }) => to_play > 0 && !(isMe(player) && isExcludedToday) && `${to_play}\u00a0to\u00a0play`,
    action: mayExclude ? (row) => button("Exclude", () => exclusions.ask(row.player), "small") : undefined,
    empty: "Nobody has a place in this table.",
    size: 25,
  });
  const [winner, proof, excluded] = [new Keyed(), new Keyed(), new ExcludedAttempts(series, period)];
  const saving = h("div.actions", csvButton(STANDINGS, named),
    isHost(series) && button("Compare the first ten", () => openContenders(series, period)));

  async function refresh() {
    await table.refresh();
    const leaders = top.items.filter(({ rank }) => rank === 1).map(({ player }) => player);
    winner.show([versionOf(top), leaders], () => top.closed && leaders.length > 0 && tableWinner(top, winnerCheck(series, top)));
    proof.show(versionOf(top), () => top.closed && top.challenges > 0 && wholeProofPanel(series, top));
    saving.hidden = top.items.length === 0;
    await excluded.refresh(top);
  }
  await Promise.all([refresh(), exclusions?.refresh()]);
  keepFresh(refresh, signal);

  const kind = kindOf(period);
  const isEarlier = !asked && period !== PERIOD_OF[kind](currentDate(series));
  const standings = h("section.panel.stack",
    { "aria-label": "Standings" },
    h("div.split", heading(series, period), kindTabs(series, kind)),
    isEarlier && h("p.note", `Nobody has a place this ${kind.toLowerCase()} yet, so here is the one before.`),
    winner.element,
    table.element,
    h("p.note", explanation(series)),
    saving);
  return { tab: "standings", lead: summary(series), content: [standings, excluded.element, exclusions?.element, proof.element] };
});

/**
 * The table to show when none is asked for: the present one, or the one before while that is empty.
 * @param {Series} series
 */
async function openingPeriod(series) {
  // A week's table of one challenge would only repeat its leaderboard.
  if (series.period_days > 1 || series.ends_on) return "all";
  const present = PERIOD_OF[series.own_shuffle || series.best ? "Month" : "Week"](currentDate(series));
  const periods = [present, periodBefore(present)];
  const tops = await Promise.all(periods.map((period) => api.get(STANDINGS, { series_id: series.id, period, limit: 1 })));
  return periods.find((_, at) => tops[at].items.length > 0) ?? present;
}

/** @param {Series} series */
function explanation({ best }) {
  return [
    "Whoever has cleared the most cards leads, and wins break ties. A missed challenge adds nothing.",
    best && `${bestText(best)}.`,
    "Each name leads to that player’s games.",
  ].filter(Boolean).join(" ");
}

/**
 * @param {Series} series
 * @param {string} shown
 */
function kindTabs(series, shown) {
  const links = Object.entries(PERIOD_OF).map(([kind, periodOf]) =>
    h("a", { href: tableHash(series, periodOf(currentDate(series))), "aria-current": kind === shown && "true" }, kind));
  return h("nav.segments.tabs", { "aria-label": "Period" }, links);
}

/**
 * @param {Series} series
 * @param {string} period
 */
function heading(series, period) {
  const title = h("h2", periodName(period));
  if (period === "all") return title;
  /** @type {(name: string, other: string, exists: boolean) => Element} */
  const step = (name, other, exists) =>
    exists
      ? h("a.tool", { href: tableHash(series, other), "aria-label": `The ${name} ${kindOf(period).toLowerCase()}` }, icon(name))
      : h("span.tool");
  return h("div.period",
    step("previous", periodBefore(period), isBuiltIn(series) || series.starts_on < firstDayOf(period)),
    title,
    step("next", periodAfter(period), firstDayOf(periodAfter(period)) <= currentDate(series)));
}
