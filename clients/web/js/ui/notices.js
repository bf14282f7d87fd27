// Passing messages.
import { SignedOut } from "../app/account.js";
import { Problem } from "../app/server.js";
import { h } from "./dom.js";
import { refusalText } from "./refusals.js";

export const notify = (text) => document.getElementById("notice").replaceChildren(h("span", text));
export const clearNotice = () => document.getElementById("notice").replaceChildren();

/** For screen readers alone. */
export const narrate = (text) => document.getElementById("narration").replaceChildren(h("span", text));

/** What to tell the player. Anything but the server's refusal is a bug here, and also goes to the console. */
export function explain(error) {
  if (error instanceof Problem) return refusalText(error);
  reportError(error);
  return "Something went wrong. Reloading the page may help.";
}

export function complain(error) {
  if (!(error instanceof SignedOut)) notify(explain(error)); // That has a screen of its own.
}
