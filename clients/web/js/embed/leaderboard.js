// @ts-check
// <fairdeal-leaderboard>: the top of a day's board or of a table, and the reader's own row.
import { Problem } from "../fairdeal/errors.js";
import { firstDayOf, runningDate, weekOf } from "../ui/dates.js";
import { fill, h } from "../ui/dom.js";
import { clock } from "../ui/figures.js";
import { keepFresh } from "../ui/refresh.js";
import { FairdealElement } from "./element.js";
import { reader } from "./reader.js";

/** @import { Schemas } from "../fairdeal/index.js" */
/** @import { Words } from "../lang/words.js" */
/** @typedef {Schemas["Placing"] & Schemas["SeriesStanding"]} Row It is one or the other. */
/** @typedef {{heading: string, cell: (row: Row) => unknown, isSpare?: boolean}} Column A spare one yields in a narrow page. */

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
  async read(signal) {
    const series_id = this.getAttribute("series")?.trim() ?? "";
    const [series, playerId] = await Promise.all([
      reader.look("/v1/series/{series_id}", { series_id }, { signal }),
      reader.rememberedId(),
    ]);
    const period = this.#periodOf(series);

    /** @param {{limit: number, around?: string}} query */
    async function load(query) {
      const asking = isDay(period)
        ? reader.look("/v1/series/{series_id}/challenges/{date}/leaderboard", { series_id, date: period, ...query }, { signal })
        : reader.look("/v1/series/{series_id}/standings", { series_id, period, ...query }, { signal });
      try {
        return /** @type {Row[]} */ ((await asking).items);
      } catch (error) {
        if (error instanceof Problem && error.status === 404) return [];
        throw error;
      }
    }

    const rows = await load({ limit: this.#rows });
    const mayBeBelow = playerId && rows.length === this.#rows && !rows.some(({ player }) => player.id === playerId);
    const below = mayBeBelow ? await load({ limit: 1, around: playerId }) : [];
    return { series, period, playerId, rows, below };
  }

  /** @param {Schemas["Series"]} series */
  #periodOf(series) {
    const wanted = this.getAttribute("period")?.trim() || "day";
    const day = runningDate(series, reader.now());
    return new Map([["day", day], ["week", weekOf(day)], ["month", day.slice(0, 7)]]).get(wanted) ?? wanted;
  }

  /** @type {(read: Awaited<ReturnType<Leaderboard["read"]>>, signal: AbortSignal) => void} */
  show(read, signal) {
    this.#draw(read);
    keepFresh(async () => this.#draw(await this.read(signal)), signal, REFRESH_MS, this);
  }

  connectedCallback() {
    super.connectedCallback();
    reader.events.addEventListener("played", this.#onPlayed);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    reader.events.removeEventListener("played", this.#onPlayed);
  }

  #onPlayed = () => this.restart();

  /** @param {Awaited<ReturnType<Leaderboard["read"]>>} read */
  #draw({ series, period, playerId, rows, below }) {
    const { words } = this;
    const columns = isDay(period) ? dayColumns(words) : tableColumns(words, [...rows, ...below]);
    /** @param {Row} row */
    const drawRow = (row) => {
      const isMine = row.player.id === playerId;
      const name = h("span.name", h("bdi", row.player.name ?? words.say("formerPlayer")), isMine && h("small", words.say("you")));
      return h(below.includes(row) ? "tr.apart" : "tr", { part: isMine ? "row mine" : "row" },
        h("td", row.rank),
        h("th", { scope: "row" }, name),
        columns.map(({ cell, isSpare }) => h(isSpare ? "td.spare" : "td", cell(row))));
    };
    const headings = h("tr",
      h("th", { scope: "col", "aria-label": words.pick("headings", "rank") }, "#"),
      h("th", { scope: "col" }, words.pick("headings", "player")),
      columns.map(({ heading, isSpare }) => h(isSpare ? "th.spare" : "th", { scope: "col" }, heading)));
    const table = h("table", { "aria-label": words.say("leaderboard") }, h("thead", headings), h("tbody", [...rows, ...below].map(drawRow)));
    fill(this.stage,
      h("header", h("h2", words.say("leaderboard")), h("p.lead", periodName(words, period), " · ", h("bdi", series.name))),
      rows.length > 0 ? table : h("p.empty", words.say("nobody")));
  }
}

/** @type {(words: Words) => Column[]} */
const dayColumns = (words) => [
  { heading: words.say("score"), cell: (row) => row.score },
  { heading: words.say("moves"), cell: (row) => row.move_count },
  { heading: words.pick("headings", "time"), cell: (row) => clock(row.elapsed_ms), isSpare: true },
];

/**
 * A total counts in full the challenges that a player can still play. Shown so, it would look as if they had failed them.
 * @type {(words: Words, rows: Row[]) => Column[]}
 */
const tableColumns = (words, rows) => [
  { heading: words.say("score"), cell: (row) => row.scored },
  { heading: words.pick("headings", "played"), cell: (row) => row.played, isSpare: true },
  ...(rows.some((row) => row.to_play) ? [{ heading: words.pick("headings", "toPlay"), cell: (/** @type {Row} */ row) => row.to_play }] : []),
];

/** @type {(words: Words, period: string) => string} */
function periodName(words, period) {
  if (period === "all") return words.say("allTime");
  return period.includes("W") ? words.say("weekOf", { date: words.date(firstDayOf(period)) }) : words.date(period);
}
