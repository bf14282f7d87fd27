// @ts-check
// A table of players by rank, a page at a time, which always shows the viewer's own row.
import { isMe, session } from "../app/account.js";
import { ifFound } from "../daily/results.js";
import { h } from "../ui/dom.js";
import { Pager } from "../ui/pager.js";
import { dataTable } from "../ui/widgets.js";
import { nameTagAmong } from "./namesakes.js";

/** @typedef {{rank: number, player: {id: string, name: string | null}}} Ranked */
/** @typedef {{limit: number, cursor?: string, around?: string}} Query */
/**
 * @template Row
 * @typedef {(query: Query) => Promise<{items: Row[], next: string | null}>} Load
 */

export { ifFound };

/**
 * The viewer's row: among those at hand or, if it may lie further down, from the server.
 * @template {Ranked} Row
 * @param {Row[]} rows
 * @param {boolean} mayBeBelow
 * @param {Load<Row>} load
 */
export async function ownRow(rows, mayBeBelow, load) {
  const [row, around] = [rows.find(({ player }) => isMe(player)), session.player?.id];
  return row || !around || !mayBeBelow ? row : (await ifFound(load({ limit: 1, around })))?.items[0];
}

/** @template {Ranked} Row */
export class Ranking {
  /** @type {Row | undefined} */
  mine;
  #table;
  #pager;

  /**
   * @param {object} table
   * @param {Load<Row>} table.load
   * @param {Record<string, (row: Row) => unknown>} table.columns By heading. The first is what the rank goes by.
   * @param {string} table.empty
   * @param {(row: Row) => string} [table.link]
   * @param {(row: Row) => string | false} [table.note] Goes under the name.
   * @param {(row: Row) => Element} [table.action] So does this.
   * @param {number} [table.size]
   */
  constructor(table) {
    this.#table = table;
    this.#pager = new Pager({ load: table.load, draw: (rows) => this.#draw(rows), size: table.size });
    this.element = this.#pager.element;
  }

  /** @param {boolean} mayBeRanked Whether to look for the viewer beyond the rows on show. */
  async refresh(mayBeRanked = true) {
    await this.#pager.refresh();
    this.mine = await ownRow(this.#pager.items, mayBeRanked && this.#pager.hasMore, this.#table.load);
    this.#pager.redraw();
  }

  /** @param {Row[]} rows */
  #draw(rows) {
    const { columns, empty, link, note, action } = this.#table;
    if (rows.length === 0) return h("p.empty", empty);
    const tag = nameTagAmong(this.mine ? [...rows, this.mine] : rows);
    /** @param {Row} row */
    const drawRow = (row) =>
      h(isMe(row.player) ? "tr.mine" : "tr", { "data-player": row.player.id },
        h("td", row.rank),
        h("th", { scope: "row" },
          h("div.who",
            h("div", link ? h("a", { href: link(row) }, tag(row.player)) : tag(row.player), note?.(row) && h("small", note(row))),
            action?.(row))),
        Object.values(columns).map((cell, at) => h(at === 0 ? "td.total" : "td", cell(row))));
    const below = this.mine && !rows.some(({ player }) => isMe(player)) && drawRow(this.mine);
    if (below) below.classList.add("apart");
    return dataTable(["#", "Player", ...Object.keys(columns)], [rows.map(drawRow), below]);
  }
}
