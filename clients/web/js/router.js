// Hash routes, so that any static host can serve the page.
import { restore } from "./app/account.js";
import { loadVariants } from "./app/catalogue.js";
import { h } from "./ui/dom.js";
import { clearNotice, explain } from "./ui/notices.js";
import { whileSlow } from "./ui/patience.js";
import { WAITING, button, linkButton } from "./ui/widgets.js";

const main = document.querySelector("main");
let routes = [];
let visit = new AbortController();
let hasNavigated = false;

/** Whether the view on show is the one that the player reloaded. Back and Forward also bring back `history.state`. */
export const isReloadedView = () => !hasNavigated && performance.getEntriesByType("navigation")[0]?.type === "reload";

/**
 * Each route is `[pattern, section, view]`. A view takes the pattern's groups, `query`, and a `signal` that aborts
 * when the player leaves. It resolves to its element, or to the hash of a view to show instead.
 */
export function startRouter(table) {
  routes = table;
  addEventListener("hashchange", () => (hasNavigated = true));
  addEventListener("hashchange", clearNotice);
  addEventListener("hashchange", reload);
  reload();
}

export function go(hash) {
  if (location.hash === hash) reload();
  else location.hash = hash;
}

export function redirect(hash) {
  history.replaceState(null, "", hash);
  return reload();
}

/** Build the current view anew. */
export const reload = () => show();

/** Show another view at the current address, which `reload` comes back from. */
export const showInstead = (view) => show(view);

async function show(standIn) {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [path, query] = location.hash.slice(1).split(/\?(.*)/);
  const [pattern, section, usual] = routes.find(([pattern]) => pattern.test(path)) ?? [];
  const view = standIn ?? usual;

  document.querySelector("dialog")?.close();
  for (const link of document.querySelectorAll(".masthead a")) {
    link.ariaCurrent = link.id === `nav-${section}` ? "page" : null;
  }
  const loading = h("p.loading", { role: "status" }, "Shuffling…");
  const patiently = (work) => whileSlow(work, () => loading.replaceChildren(WAITING));
  main.replaceChildren(loading);

  let shown;
  try {
    // A view must know its player from the start, or it would look different after a reload.
    await patiently(Promise.all([loadVariants(), restore()]));
    if (signal.aborted) return;
    const given = { ...pattern?.exec(path).groups, query: new URLSearchParams(query), signal };
    shown = view ? await patiently(view(given)) : deadEnd("There is no such page.");
  } catch (error) {
    if (signal.aborted) return;
    shown = deadEnd(explain(error), button("Try again", () => location.reload())); // A failed import is not retried.
  }
  if (signal.aborted) return;
  if (typeof shown === "string") return redirect(shown);
  main.replaceChildren(shown);
  main.focus({ preventScroll: true });
  document.title = `${main.querySelector("h1").textContent} · Fairdeal`;
  document.dispatchEvent(new Event("viewshown"));
}

export function deadEnd(reason, retry) {
  const actions = h("div.actions", linkButton("Play a game", "#/", "primary"), retry);
  return h("div.page.dead-end", h("h1", "That didn’t work"), h("p.lead", reason), actions);
}
