// @ts-check
// What survives a reload. Where localStorage is blocked or full, it lasts as long as the page.

export class Store {
  #prefix;
  /** @type {Map<string, string | null>} */
  #unsaved = new Map();

  /** @param {string} api Keys are named for it, so that one server's token is never sent to another. */
  constructor(api) {
    this.#prefix = `fairdeal:${api}:`;
  }

  /** Only ids and tokens are kept, so anything of another shape is damage. */
  recallAll = (/** @type {string} */ name) => (this.#read(name) ?? "").split(" ").filter((each) => /^[\w-]{1,200}$/.test(each));

  /** @type {(name: string) => string | null} */
  recall = (name) => this.recallAll(name)[0] ?? null;

  /** @type {(name: string, value: string | string[] | null) => void} */
  remember = (name, value) => {
    const text = Array.isArray(value) ? value.join(" ") : value;
    try {
      if (text) localStorage.setItem(this.#prefix + name, text);
      else localStorage.removeItem(this.#prefix + name);
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, text);
    }
  };

  /** Whether what is remembered outlasts the page. It leaves nothing behind. */
  isLasting() {
    this.remember("trial", "1");
    const wasSaved = !this.#unsaved.has("trial");
    this.remember("trial", null);
    return wasSaved;
  }

  /** @param {string} name */
  #read(name) {
    try {
      return this.#unsaved.has(name) ? this.#unsaved.get(name) : localStorage.getItem(this.#prefix + name);
    } catch {
      return null;
    }
  }
}
