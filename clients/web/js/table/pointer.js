// Taps and drags, by mouse, finger or pen.
import { zoomOf } from "./motion.js";

const DRAG_STARTS_PX = 10;

/** `hand` has `tap(card, pile)`, `lift(card)` and `drop(card, from, piles)`, all by id. */
export function listenToPointer(table, hand, signal) {
  let hasDragged = false;
  let drag = null;

  // Enter, Space and screen readers arrive here too, with a `detail` of 0.
  table.element.addEventListener("click", (event) => {
    const pile = event.target.closest(".pile");
    if (!pile || (hasDragged && event.detail > 0)) return;
    hand.tap(event.target.closest("[data-card]")?.dataset.card, pile.dataset.pile);
  });

  // Chromium takes a quick drag for a fling, and swallows the next tap as the one that stops it.
  table.element.addEventListener("touchmove", (event) => drag && hasDragged && event.cancelable && event.preventDefault(), { passive: false });

  table.element.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || !start.isPrimary) return;
    hasDragged = false;
    const card = start.target.closest("[data-card]");
    drag = card && { start, card, from: card.parentNode.dataset.pile, carried: [] };
  });

  function move(event) {
    if (event.pointerId !== drag?.start.pointerId) return;
    const [x, y] = [event.clientX - drag.start.clientX, event.clientY - drag.start.clientY];
    if (!hasDragged) {
      if (Math.hypot(x, y) < DRAG_STARTS_PX) return;
      hasDragged = true;
      for (let card = drag.card; card; card = card.nextSibling) drag.carried.push(card);
      hand.lift(drag.card.dataset.card);
    }
    const zoom = zoomOf(table.element);
    for (const card of drag.carried) {
      card.classList.add("lifted");
      card.style.setProperty("--drag", `${x / zoom}px, ${y / zoom}px`);
    }
  }

  function release(event) {
    if (event.pointerId !== drag?.start.pointerId) return;
    const { card, from, carried } = drag;
    drag = null;
    if (!hasDragged) return;
    for (const each of carried) each.classList.add("dropped"); // They wait there for the server's answer.
    hand.drop(card.dataset.card, from, event.type === "pointerup" ? pilesUnder(card, table) : []);
  }

  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}

/** The ids of the piles that a card overlaps, the most covered first. */
function pilesUnder(card, table) {
  const a = card.getBoundingClientRect();
  const overlaps = [...table.element.querySelectorAll(".pile")].map((pile) => {
    const b = pile.getBoundingClientRect();
    const width = Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left));
    const height = Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    return { id: pile.dataset.pile, area: width * height };
  });
  return overlaps.filter(({ area }) => area > 0).sort((p, q) => q.area - p.area).map(({ id }) => id);
}
