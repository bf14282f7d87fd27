// @ts-check
// The games on offer, as the server lists them.
import { stranger } from "./server.js";

/**
 * The router fills it before any view runs.
 * @type {import("../fairdeal/index.js").Schemas["Variant"][]}
 */
export const variants = [];

export async function loadVariants() {
  if (variants.length === 0) variants.splice(0, Infinity, ...(await stranger.all("/v1/variants")));
}

export const variantOf = (/** @type {string} */ id) => variants.find((variant) => variant.id === id);
