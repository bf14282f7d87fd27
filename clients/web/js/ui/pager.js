// @ts-check
// A list that the API gives a page at a time.
import { fill, h } from "./dom.js";
import { button } from "./widgets.js";

const MOST_PER_REQUEST = 200;

/**
 * @template Item
 * @typedef {object} Source
 * @property {(query: {limit: number, cursor?: string}) => Promise<{items: Item[], next: string | null}>} load
 * @property {(items: Item[]) => unknown} draw All the rows so far, which may be none.
 * @property {number} [size] How many rows come at first. Each press of "Show more" adds twice as many.
 */

/** @template Item */
export class Pager {
  /** @type {Item[]} */
  items = [];
  /** @type {string | null} */
  #next = null;
  #source;
  #size;
  #work = Promise.resolve();
  #rows = h("div", { tabindex: -1 });
  #more = button("Show more", () => this.#inTurn(() => this.#extend()));
  element = h("div.pager", this.#rows, this.#more);

  /** @param {Source<Item>} source */
  constructor(source) {
    this.#source = source;
    this.#size = source.size ?? 10;
  }

  /** Read the first page, or all the rows on show anew. */
  refresh() {
    return this.#inTurn(() => this.#read([], null, Math.max(this.#size, this.items.length)));
  }

  get hasMore() {
    return this.#next !== null;
  }

  redraw() {
    fill(this.#rows, this.#source.draw(this.items));
  }

  async #extend() {
    if (this.#next) await this.#read(this.items, this.#next, this.items.length + 2 * this.#size);
  }

  /**
   * @param {Item[]} items
   * @param {string | null} cursor
   * @param {number} wanted
   */
  async #read(items, cursor, wanted) {
    do {
      const limit = Math.min(wanted - items.length, MOST_PER_REQUEST);
      const page = await this.#source.load(cursor ? { limit, cursor } : { limit });
      [items, cursor] = [[...items, ...page.items], page.next];
    } while (cursor && items.length < wanted);
    [this.items, this.#next] = [items, cursor];
    this.redraw();
    if (!cursor && document.activeElement === this.#more) this.#rows.focus({ preventScroll: true });
    this.#more.hidden = !cursor;
  }

  /**
   * One read at a time, or a refresh could drop the rows that a press has just added.
   * @param {() => Promise<void>} read
   */
  #inTurn(read) {
    this.#work = this.#work.then(read, read);
    return this.#work;
  }
}
