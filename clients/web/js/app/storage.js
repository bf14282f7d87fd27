// @ts-check
// What survives a reload. Where localStorage is blocked or full, it lasts as long as the page.
import { API } from "./server.js";

/** @type {Map<string, string | null>} */
const unsaved = new Map();

// Named for the API, so that one server's token is never sent to another.
const keyOf = (/** @type {string} */ name) => `fairdeal:${API}:${name}`;

/**
 * Only ids and tokens are kept, so anything of another shape is damage.
 * @param {string} name
 */
export const recallAll = (name) => (read(name) ?? "").split(" ").filter((each) => /^[\w-]{1,200}$/.test(each));

/** @returns {string | null} */
export const recall = (/** @type {string} */ name) => recallAll(name)[0] ?? null;

/**
 * @param {string} name
 * @param {string | string[] | null} value
 */
export function remember(name, value) {
  const text = Array.isArray(value) ? value.join(" ") : value;
  try {
    if (text) localStorage.setItem(keyOf(name), text);
    else localStorage.removeItem(keyOf(name));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

/** @param {string} name */
function read(name) {
  try {
    return unsaved.has(name) ? unsaved.get(name) : localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}
