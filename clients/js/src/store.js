// @ts-check
// What survives a reload. Where the storage is missing, blocked or full, it lasts as long as the client.

/** @import * as Public from "./index.js" */

export class Store {
  #storage;
  /** @type {Map<string, string | null>} */
  #unsaved = new Map();

  /**
   * @param {string} base Keys are named for the server, so that one server's token is never sent to another.
   * @param {Public.ClientOptions["storage"]} [storage]
   */
  constructor(base, storage) {
    this.prefix = `fairdeal:${base}:`;
    // Even naming localStorage throws where it is blocked.
    this.#storage = () => storage ?? window.localStorage;
  }

  /** @param {string} name */
  read(name) {
    try {
      return (this.#unsaved.has(name) ? this.#unsaved.get(name) : this.#storage().getItem(this.prefix + name)) || null;
    } catch {
      return null;
    }
  }

  /** For ids and tokens, so anything of another shape is damage. */
  recallAll = (/** @type {string} */ name) =>
    (this.read(name) ?? "").split(" ").filter((each) => /^[\w-]{1,200}$/.test(each));

  /** @type {(name: string) => string | null} */
  recall = (name) => this.recallAll(name)[0] ?? null;

  /** @type {(name: string, value: string | string[] | null) => void} */
  remember = (name, value) => {
    const text = Array.isArray(value) ? value.join(" ") : value;
    try {
      const storage = this.#storage();
      if (!text && storage.removeItem) storage.removeItem(this.prefix + name);
      else storage.setItem(this.prefix + name, text ?? "");
      this.#unsaved.delete(name);
    } catch {
      this.#unsaved.set(name, text);
    }
  };

  /** Whether what is remembered outlasts the page. Asking leaves nothing behind. */
  isLasting() {
    this.remember("trial", "1");
    const wasSaved = !this.#unsaved.has("trial");
    this.remember("trial", null);
    return wasSaved;
  }
}
