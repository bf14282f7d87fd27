// @ts-check
// Numbers and clocks, which know no page.
import { h } from "./dom.js";

/** @type {(label: string, value: unknown) => HTMLElement} */
export const stat = (label, value) => h("div.stat", h("dt", label), h("dd", value));

/** @param {number} ms */
export function clock(ms) {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.slice(parts[0] ? 0 : 1).map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}
