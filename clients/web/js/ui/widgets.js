// Small parts that several views use.
import { isMe } from "../app/account.js";
import { serverNow } from "../app/server.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { clearNotice, complain, explain, notify } from "./notices.js";
import { whileSlow } from "./patience.js";
import { clock, playerName } from "./words.js";

export { stat } from "./figures.js";

export const WAITING = "Waiting for the server…";

/** A button that ignores presses while its action runs, and shows the server's words if that fails. */
export function button(label, action, style = "plain") {
  const element = h(`button.button.${style}`, { type: "button" }, label);
  element.onclick = () => whileBusy(element, action, complain, (isSlow) => (isSlow ? notify(WAITING) : clearWaiting()));
  return element;
}

/** The action may have left news of its own there. */
const clearWaiting = () => document.getElementById("notice").textContent === WAITING && clearNotice();

export const linkButton = (label, href, style = "plain") => h(`a.button.${style}`, { href }, label);

/** A form that gives its FormData to `action`, and shows a refusal above its button. */
export function form(fields, label, action) {
  const refusal = h("p.refusal", { role: "alert" });
  const waiting = h("p.note", { role: "status" });
  const submit = h("button.button.primary", label);
  const onsubmit = (event) => {
    event.preventDefault();
    refusal.textContent = "";
    const data = new FormData(event.target);
    const onSlow = (isSlow) => (waiting.textContent = isSlow ? WAITING : "");
    whileBusy(submit, () => action(data), (error) => (refusal.textContent = explain(error)), onSlow);
  };
  return h("form.stack", { onsubmit }, fields, refusal, waiting, submit);
}

async function whileBusy(element, action, onError, onSlow) {
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true"); // Not `disabled`, which would throw the keyboard's focus away.
  try {
    await whileSlow(action(), onSlow);
  } catch (error) {
    onError(error);
  } finally {
    element.removeAttribute("aria-busy");
  }
}

export const field = (label, control) => h("label.field", h("span", label), control);

export function toggle(name, label, note, checked = false) {
  const box = h("input", { type: "checkbox", name, checked });
  return h("label.toggle", h("span", label, h("small", note)), box);
}

export function openDialog(title, ...content) {
  const close = h("button.tool", { "aria-label": "Close", onclick: () => dialog.close() }, icon("close"));
  const dialog = h("dialog", { "aria-label": title, closedby: "any" }, h("h2", title), content, close);
  dialog.onclose = () => dialog.remove();
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** Ask before doing what cannot be undone. */
export function confirmFirst({ title, text, no, yes }, action) {
  const agree = () => {
    dialog.close();
    return action();
  };
  const answers = h("div.actions", button(no, () => dialog.close()), button(yes, agree, "primary"));
  const dialog = openDialog(title, h("p.lead", text), answers);
}

export { download } from "./dom.js";

/** A link to this page at some hash, with a button that copies it. */
export const shareField = (label, hash) => copyField(label, new URL(hash, location.href).href);

export function copyField(label, value) {
  const input = h("input", { readonly: true, value, onfocus: () => input.select() });
  const copy = button("Copy", async () => {
    try {
      await navigator.clipboard.writeText(value);
      copy.textContent = "Copied";
    } catch {
      input.focus(); // There is no clipboard over plain HTTP, so the player is left to copy the selection.
    }
  });
  return h("div.share", field(label, input), copy);
}

export const panel = (title, ...content) => h("section.panel", { "aria-label": title }, h("h2", title), content);

/** `bdi` keeps a right-to-left name from reordering the text around it. */
export function nameTag(player) {
  return h("span.name", h("bdi", playerName(player)), isMe(player) && h("span.badge", "you"));
}

export function dataTable(headings, rows) {
  const head = h("thead", h("tr", headings.map((heading) => h("th", { scope: "col" }, heading))));
  return h("div.scrolls", { tabindex: 0 }, h("table", head, h("tbody", rows)));
}

export function countdown(deadline, signal) {
  const element = h("span", { role: "timer" });
  const tick = () => (element.textContent = clock(Date.parse(deadline) - serverNow()));
  const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : tick()), 1000);
  tick();
  return element;
}
