// The table is one tab stop. Arrows and digits move the focus within it, and Enter or Space taps.
import { onKeys } from "../ui/dom.js";

/** Keys are heard anywhere in `root`. Returns a function that puts the focus on the table. */
export function listenToKeyboard(table, root, signal) {
  const piles = [...table.element.querySelectorAll(".pile")];
  const columns = piles.filter((pile) => pile.matches(".tableau"));
  const stopsIn = (pile) => [...pile.querySelectorAll("button:not([inert])")];
  let pile = columns[0];
  let stop = null;
  let hadFocus = false;
  const focused = () => root.getRootNode().activeElement;

  function settleOn(element) {
    if (stop) stop.tabIndex = -1;
    stop = element;
    stop.tabIndex = 0;
    pile = stop.parentNode;
  }

  const visit = (next) => stopsIn(next).at(-1).focus();

  function across(by) {
    // While a card is chosen, only the piles that it can go to are worth stopping at.
    const targets = table.element.querySelector(".chosen") ? piles.filter((each) => each.matches(".target")) : [];
    const ring = piles.filter((each) => targets.length < 2 || each === pile || targets.includes(each));
    visit(ring.at((ring.indexOf(pile) + by) % ring.length));
  }

  const along = (by) => stopsIn(pile)[stopsIn(pile).indexOf(stop) + by]?.focus();
  const arrow = (action, by) => () => (focused() === stop ? action(by) : stop.focus());

  table.element.addEventListener("focusin", ({ target }) => piles.includes(target.parentNode) && settleOn(target));

  // When the focused card leaves, the focus stays with its pile.
  table.element.addEventListener("drawing", () => (hadFocus = focused() === stop));
  table.element.addEventListener("drawn", () => {
    if (!stopsIn(pile).includes(stop)) settleOn(stopsIn(pile).at(-1));
    if (hadFocus) stop.focus({ preventScroll: true });
  });

  settleOn(stopsIn(pile).at(-1));
  onKeys({
    ArrowLeft: arrow(across, -1),
    ArrowRight: arrow(across, 1),
    ArrowUp: arrow(along, -1),
    ArrowDown: arrow(along, 1),
    ...Object.fromEntries(columns.map((column, at) => [at + 1, () => visit(column)])),
  }, signal, root);
  return () => stop.focus({ preventScroll: true });
}
