// @ts-check
// <fairdeal-leaderboard>: the top of a day's board or of a table, and the reader's own row.
import { attemptOn, ifFound } from "../daily/results.js";
import { Problem } from "../fairdeal/errors.js";
import { dayIn, firstDayOf, monthBefore, previousDate, runningDate, weekOf } from "../ui/dates.js";
import { fill, h } from "../ui/dom.js";
import { clock } from "../ui/figures.js";
import { keepFresh } from "../ui/refresh.js";
import { FairdealElement, isAnyInPlay } from "./element.js";
import { reader } from "./reader.js";
import { look, lookUpSeries, ownResults } from "./shared-reads.js";

/** @import { Schemas } from "../fairdeal/index.js" */
/** @import { Words } from "../lang/words.js" */
/** @typedef {Partial<Schemas["Placing"] & Schemas["SeriesStanding"]> & {rank: number, player: Schemas["PlayerName"]}} Row */
/** @typedef {{heading: string, cell: (row: Row) => unknown, isSpare?: boolean}} Column A spare one yields in a narrow page. */
/** @typedef {Awaited<ReturnType<Leaderboard["read"]>>} Read */

const [USUAL_ROWS, MOST_ROWS] = [10, 100];
const REFRESH_MS = 30_000;

const isDay = (/** @type {string} */ period) => /^\d+-\d+-\d+$/.test(period);

export class Leaderboard extends FairdealElement {
  static observedAttributes = [...super.observedAttributes, "series", "period", "rows"];

  get #rows() {
    return Math.min(Math.max(Number.parseInt(this.getAttribute("rows") ?? "", 10) || USUAL_ROWS, 1), MOST_ROWS);
  }

  restart() {
    this.frame.classList.add("board");
    this.frame.style.setProperty("--rows", this.#rows);
    return super.restart();
  }

  /** @param {AbortSignal} signal */
  listen(signal) {
    reader.events.addEventListener("played", () => this.restart(), { signal });
  }

  async read() {
    const series = await lookUpSeries(this.getAttribute("series")?.trim() ?? "");
    const period = this.#periodOf(series);
    const [top, mine] = await Promise.all([this.#readTop(series, period), readOwnRow(series, period)]);
    return { series, period, top, mine };
  }

  /** @type {(series: Schemas["Series"], period: string) => Promise<Row[]>} */
  async #readTop({ id: series_id }, period) {
    const limit = this.#rows;
    const page = isDay(period)
      ? await ifFound(look("/v1/series/{series_id}/challenges/{date}/leaderboard", { series_id, date: period, limit }))
      : await ifFound(look("/v1/series/{series_id}/standings", { series_id, period, limit }));
    return page?.items ?? [];
  }

  /** @param {Schemas["Series"]} series */
  #periodOf(series) {
    const [wanted, now] = [this.getAttribute("period")?.trim() || "day", reader.now()];
    const day = runningDate(series, now);
    const named = {
      day,
      yesterday: previousDate(series, now),
      week: weekOf(day),
      month: day.slice(0, 7),
      "last-month": monthBefore(series.ended ? dayIn(series.tz, now) : day),
    };
    return new Map(Object.entries(named)).get(wanted) ?? wanted;
  }

  /** @type {(read: Read, signal: AbortSignal) => void} */
  show(read, signal) {
    this.#draw(read);
    // The reader's own row is the one read that no cache can answer, so it is repeated only when the top has changed.
    const refresh = async () => {
      if (isAnyInPlay()) return;
      const series = await lookUpSeries(read.series.id);
      if (this.#periodOf(series) !== read.period) return this.restart();
      const top = await this.#readTop(series, read.period);
      if (JSON.stringify(top) === JSON.stringify(read.top)) return;
      Object.assign(read, { top, mine: await readOwnRow(series, read.period) });
      if (!signal.aborted) this.#draw(read);
    };
    keepFresh(refresh, signal, REFRESH_MS, this);
  }

  /** @type {FairdealElement["explain"]} */
  explain(error) {
    const isUnjoined = error instanceof Problem && error.code === "not_a_member" && document.querySelector("fairdeal-challenge[invite]");
    return isUnjoined ? this.words.pick("absence", "unjoined") : super.explain(error);
  }

  /** @param {Read} read */
  #draw({ series, period, top, mine }) {
    const { words } = this;
    const columns = isDay(period) ? dayColumns(words) : tableColumns(words);
    const rows = withOwnRow(top, mine);
    /** @type {(row: Row, at: number) => HTMLElement} */
    const drawRow = (row, at) => {
      const isMine = row.player.id === mine?.player.id;
      const name = h("span.name", h("bdi", row.player.name ?? words.say("formerPlayer")), isMine && h("small", words.say("you")));
      return h(isMine && at === this.#rows ? "tr.apart" : "tr", { part: isMine ? "row mine" : "row" },
        h("td", row.rank),
        h("th", { scope: "row" }, name),
        columns.map(({ cell, isSpare }) => h(isSpare ? "td.spare" : "td", cell(row))));
    };
    const headings = h("tr",
      h("th", { scope: "col", "aria-label": words.pick("headings", "rank") }, "#"),
      h("th", { scope: "col" }, words.pick("headings", "player")),
      columns.map(({ heading, isSpare }) => h(isSpare ? "th.spare" : "th", { scope: "col" }, heading)));
    const table = h("table", { "aria-label": words.say("leaderboard") }, h("thead", headings), h("tbody", rows.map(drawRow)));
    const counting = words.pick("counting", isDay(period) ? "day" : series.best && period !== "all" ? "best" : "all", { count: series.best });
    fill(this.stage,
      h("header",
        h("div", h("h2", words.say("leaderboard")), h("p.lead", periodName(words, series, period), " · ", h("bdi", series.name))),
        h("p.note", counting)),
      rows.length > 0 ? table : h("p.empty", words.say("nobody")));
  }
}

/** @type {(series: Schemas["Series"], period: string) => Promise<Row | null>} */
async function readOwnRow({ id }, period) {
  const results = await ownResults(id, isDay(period) ? period.slice(0, 7) : period).catch(() => null);
  if (!results || !isDay(period)) return results?.row ?? null;
  const { rank, score } = attemptOn(results, period) ?? {};
  return rank ? { rank, score, player: results.player } : null;
}

/**
 * The top may come from a cache, a moment older than the reader's own row.
 * @type {(top: Row[], mine: Row | null) => Row[]}
 */
function withOwnRow(top, mine) {
  if (!mine) return top;
  const listed = top.find(({ player }) => player.id === mine.player.id);
  if (listed && (listed.played ?? 1) >= (mine.played ?? 1)) return top;
  return [...top.filter((row) => row !== listed), mine].sort((one, other) => one.rank - other.rank);
}

/** @type {(words: Words) => Column[]} */
const dayColumns = (words) => [
  { heading: words.say("score"), cell: (row) => row.score },
  { heading: words.say("moves"), cell: (row) => row.move_count },
  { heading: words.pick("headings", "time"), cell: ({ elapsed_ms: ms }) => ms !== undefined && clock(ms), isSpare: true },
];

/** @type {(words: Words) => Column[]} */
const tableColumns = (words) => [
  { heading: words.pick("headings", "cleared"), cell: (row) => row.cleared },
  { heading: words.pick("headings", "played"), cell: (row) => row.played },
  { heading: words.pick("headings", "won"), cell: (row) => row.won, isSpare: true },
];

/** @type {(words: Words, series: Schemas["Series"], period: string) => string} */
function periodName(words, { period_days }, period) {
  if (period === "all") return words.say("allTime");
  if (isDay(period)) return words.days(period, period_days);
  return period.includes("W") ? words.say("weekOf", { date: words.date(firstDayOf(period)) }) : words.date(period);
}
