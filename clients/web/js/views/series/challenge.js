// @ts-check
// One challenge: the way in, the leaderboard, the spread of scores, and what became of it.
import { api } from "../../app/account.js";
import { variants } from "../../app/catalogue.js";
import { checkLastShuffle } from "../../daily/last-shuffle.js";
import { openPlaceCheck } from "../../daily/place.js";
import { ifFound } from "../../daily/results.js";
import { scoreChart } from "../../daily/score-chart.js";
import { readLastMonth, welcomeBack } from "../../daily/welcome.js";
import { go, reload } from "../../router.js";
import { practiceDeal } from "../../table/lesson.js";
import { help } from "../../table/rules.js";
import { fill, h } from "../../ui/dom.js";
import { complain } from "../../ui/notices.js";
import { keepFresh } from "../../ui/refresh.js";
import { button, linkButton, panel, stat } from "../../ui/widgets.js";
import { clock, dateName } from "../../ui/words.js";
import { dailyHost } from "../daily-host.js";
import { gameHash } from "../deals.js";
import { Ranking } from "../ranking.js";
import { seriesHash } from "./addresses.js";
import { Attempts } from "./attempts.js";
import { currentDate, hasStarted, isCalledOff, spanName } from "./calendar.js";
import { certificatePanel } from "./certificate.js";
import { Keyed } from "./checks.js";
import { seriesView } from "./frame.js";
import { invitation, timing } from "./invitation.js";
import { csvButton } from "./spreadsheet.js";
import { summary } from "./terms.js";
import { previousWinner } from "./winners.js";

/** @import { Schemas } from "../../fairdeal/index.js" */
/** @import { Series } from "./frame.js" */
/** @typedef {Schemas["Challenge"]} Challenge */

const LEADERBOARD = "/v1/series/{series_id}/challenges/{date}/leaderboard";
const EARLIER_SHOWN = 6;

export const challengeView = seriesView(async (series, { date, signal }) => {
  const read = () => findChallenge(series, date);
  const first = await read();
  const page = first ? challengePage(series, first, signal) : absence(series, date);
  await page.update(first);

  const refresh = async () => {
    const latest = await read();
    const isSame = latest?.id === first?.id && latest?.status === first?.status;
    if (isSame) await page.update(latest);
    else if (!signal.aborted && !document.querySelector("dialog[open]")) reload();
  };
  keepFresh(refresh, signal, 10_000);
  const isCurrent = !date || first?.date === currentDate(series);
  const lead = first ? spanName(first.date, series.period_days) : summary(series);
  return { tab: isCurrent ? "" : "archive", lead, content: page.content };
});

/** @param {Omit<import("./frame.js").Route, "id"> & {variant?: string}} route */
export const dailyView = ({ variant = variants[0].id, ...route }) => challengeView({ ...route, id: variant });

/**
 * The challenge of a date. With none it is today's, or the last of a series that has ended.
 * @param {Series} series
 * @param {string} [date]
 */
async function findChallenge(series, date) {
  const named = { series_id: series.id, date: date || "today" };
  if (date || !series.ended) return ifFound(api.get("/v1/series/{series_id}/challenges/{date}", named));
  const { items } = await api.get("/v1/series/{series_id}/challenges", { series_id: series.id, limit: 1 });
  return items[0] ?? null;
}

/**
 * @param {Series} series
 * @param {string} [date]
 */
function absence(series, date) {
  let [headline, detail] = ["There was no challenge", "A day that nobody came for is never dealt."];
  if (isCalledOff(series)) {
    [headline, detail] = ["Called off", "The host ended this series before it began."];
  } else if (!hasStarted(series)) {
    [headline, detail] = ["Not started yet", `The first challenge opens on ${spanName(series.starts_on, 1)}.`];
  } else if (date && date > currentDate(series)) {
    [headline, detail] = ["No challenge is open for that day", "Each can be seen once it opens."];
  }
  const content = h("section.panel", h("h2", headline), h("p.lead", detail));
  return { content, update: async () => {} };
}

/**
 * @param {Series} series
 * @param {Challenge} first
 * @param {AbortSignal} signal
 */
function challengePage(series, first, signal) {
  const named = { series_id: series.id, date: first.date };
  const [way, earlier, proof] = [h("div.stack"), h("div.stack"), new Keyed()];
  const [stats, spread, winner] = [h("dl.stats.large"), h("div"), h("div.stack")];
  const [host, learning, welcome, shuffle] = [dailyHost(signal), h("div.actions"), h("div.stack"), h("p.note")];
  const isRunning = first.date === currentDate(series);
  const lastMonth = isRunning ? readLastMonth(host.look, series, first.date).catch(() => null) : null;
  const saving = h("div.actions.below", csvButton(LEADERBOARD, named));
  const board = new Ranking({
    load: (query) => api.get(LEADERBOARD, { ...named, ...query }),
    columns: { Left: (row) => row.score, Moves: (row) => row.move_count, Time: (row) => clock(row.elapsed_ms) },
    link: (row) => `#/replay/${row.game_id}`,
    empty: first.status === "closed" ? "Nobody finished." : "Nobody has finished yet.",
  });
  const attempts = new Attempts(series, first, async () => update(await findChallenge(series, first.date)));

  /** @param {Challenge | null} challenge */
  async function update(challenge) {
    if (!challenge) return;
    const game = challenge.my_game_id ? await api.get("/v1/games/{game_id}", { game_id: challenge.my_game_id }) : null;
    if (challenge.status === "upcoming") return fill(way, invitation({ series, challenge, game, signal }));
    const [results] = await Promise.all([
      host.results(series.id, first.date.slice(0, 7)),
      board.refresh(game !== null && game.status !== "playing"),
      attempts.refresh(),
    ]);
    fill(way, invitation({ series, challenge, game, placing: board.mine, streak: results?.streak.current, signal }));
    if (isRunning) {
      const [resume, checkPlace] = [(/** @type {string} */ id) => go(gameHash({ id })), openPlaceCheck.bind(null, host, series.id)];
      const state = { date: first.date, results, lastMonth: await lastMonth, showsStreak: false, resume, checkPlace };
      fill(welcome, welcomeBack(host.words, state));
      fill(learning, !results?.latest.length && waysToLearn(host, series));
    }
    const par = challenge.par !== null && stat("Par moves", challenge.par);
    fill(stats, stat("Streak", results?.streak.current ?? 0), stat("Longest", results?.streak.longest ?? 0), par, stat("Players", challenge.finishers));
    const chart = challenge.scores.length > 0 && scoreChart(host.words, challenge.scores, board.mine?.score ?? null);
    fill(spread, chart || h("p.empty", "The chart starts with the first result."));
    const { status, certificate, excluded_count, last_excluded_at } = challenge;
    proof.show([status, certificate, excluded_count, last_excluded_at], () => status === "closed" && certificatePanel(series, challenge));
    saving.hidden = challenge.status !== "closed" || challenge.finishers === 0;
  }

  async function lookBack() {
    const { items } = await api.get("/v1/series/{series_id}/challenges", { series_id: series.id, limit: 40 });
    const before = items.filter(({ date }) => date < first.date);
    const links = before.slice(0, EARLIER_SHOWN).map(({ date }) => linkButton(dateName(date), seriesHash(series, date)));
    fill(earlier, links.length > 0 && panel("Earlier challenges", h("div.actions", links)));
    const last = first.status === "open" && first.date === currentDate(series) && before.find(({ finishers }) => finishers > 0);
    fill(winner, last && (await previousWinner(series, last)));
  }

  lookBack().catch(complain);
  if (isRunning) checkLastShuffle(host, series).then((verdict) => fill(shuffle, verdict?.text), () => {}); // The next visit tries again.
  keepFresh(lookBack, signal, 60_000);
  const top = h("section.panel.stack", h("div.split", h("div.stack", way, learning), stats), timing(series, first, signal), welcome, shuffle, winner);
  const results = h("div.halves",
    h("div.stack", panel("Leaderboard", board.element, saving), attempts.element),
    h("div.stack", proof.element, panel("Spread of scores", spread), earlier));
  return { content: [top, first.status !== "upcoming" && results], update };
}

/** @type {(host: import("../../daily/results.js").Host, series: Series) => unknown[]} */
function waysToLearn({ words, openDialog, practise: deal }, series) {
  const practise = () => deal(practiceDeal(series));
  return [
    button(words.pick("learn", "how"), () => openDialog(...help(words, { ...series, mode: "ranked" }, { practise }))),
    button(words.pick("learn", "first"), practise),
  ];
}
