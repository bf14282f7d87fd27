// @ts-check
// Asking a player for the name that a series will show.
import { rename, session } from "../../app/account.js";
import { h } from "../../ui/dom.js";
import { field } from "../../ui/widgets.js";

/** @param {string} label */
export function nameField(label) {
  return field(label, h("input", { name: "player", value: session.player?.name, required: true, autocomplete: "nickname" }));
}

/**
 * Call it last, so that a form which is refused has renamed nobody.
 * @param {FormData} data
 */
export async function saveName(data) {
  const chosen = String(data.get("player")).trim();
  if (chosen !== session.player?.name) await rename(chosen);
}
