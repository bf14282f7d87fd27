// @ts-check
// Asking a player for the name that a series will show.
import { rename, SignedOut, session, signIn } from "../../app/account.js";
import { h } from "../../ui/dom.js";
import { field } from "../../ui/widgets.js";

/** @param {string} label */
export function nameField(label) {
  return field(label, h("input", { name: "player", value: session.player?.name, required: true, autocomplete: "nickname" }));
}

/**
 * Take the name that a form gives, and then do the form's work. If either is refused, neither has happened: the name
 * goes first, since it alone can be taken back.
 * @template T
 * @param {FormData} data
 * @param {() => Promise<T>} work
 */
export async function withOwnName(data, work) {
  await signIn();
  const [before, chosen] = [String(session.player?.name), String(data.get("player")).trim()];
  if (chosen === before) return work();
  await rename(chosen);
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof SignedOut)) await rename(before);
    throw error;
  }
}
