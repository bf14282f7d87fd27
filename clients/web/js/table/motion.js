// Cards fly from where they were seen to where they now are, in the order of the server's `effects`.

const FLIGHT = { duration: 240, easing: "cubic-bezier(.3, .6, .3, 1)", fill: "backwards" };
const STEP_MS = 150;
const LONGEST_SEQUENCE_MS = 2200;
const ABOVE_ALL = 100;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const sequenceMs = (effects) => Math.min(effects.length * STEP_MS, LONGEST_SEQUENCE_MS);

/** How much a page's `zoom` or `transform` has enlarged an element. Pointers are measured after that, and styles before. */
export const zoomOf = (element) => element.getBoundingClientRect().width / element.offsetWidth || 1;

/** Where each card on the page is seen now, even in mid-flight or mid-drag. */
export function measure(cards) {
  const places = new Map();
  for (const [key, card] of cards) {
    if (!card.isConnected) continue;
    const { x, y, width, height } = card.getBoundingClientRect();
    const { zIndex } = getComputedStyle(card);
    places.set(key, { x: x + width / 2, y: y + height / 2, size: card.offsetWidth, zIndex });
  }
  return places;
}

export function animateChange(cards, before, oldPiles, effects, zoom) {
  if (stillness.matches) return;
  for (const card of cards.values()) card.getAnimations({ subtree: true }).forEach((motion) => motion.cancel());
  const after = measure(cards);
  const hidden = Object.fromEntries(oldPiles.map((pile) => [pile.id, pile.hidden]));
  const step = sequenceMs(effects) / effects.length || 0;
  const departures = new Map();

  effects.forEach((effect, order) => {
    for (const code of effect.cards) {
      if (effect.from !== effect.to) departures.set(code, order);
      if (effect.kind !== "turn") continue;
      before.set(code, before.get(`${effect.from}:${--hidden[effect.from]}`));
      turnOver(cards.get(code), order * step);
    }
  });

  for (const [key, to] of after) {
    const from = before.get(key);
    if (!from || Math.hypot(from.x - to.x, from.y - to.y) < 1) continue;
    const frames = { translate: [`${(from.x - to.x) / zoom}px ${(from.y - to.y) / zoom}px`, "0 0"] };
    if (from.size !== to.size) frames.scale = [from.size / to.size, 1];
    const timing = { ...FLIGHT, delay: (departures.get(key) ?? 0) * step };
    cards.get(key).animate(frames, timing);
    if (departures.has(key) || Math.abs(from.x - to.x) > 10) carryAbove(cards.get(key), from, to, timing);
  }
}

/** A card waits its turn in its old layer, then flies over the rest and lets taps through. */
function carryAbove(card, from, to, timing) {
  const flying = { zIndex: ABOVE_ALL + Number(to.zIndex), pointerEvents: "none" };
  card.animate([{ ...flying, zIndex: from.zIndex }, { ...flying, offset: 0.01 }, flying], timing);
}

function turnOver(card, delay) {
  const timing = { ...FLIGHT, delay, easing: "linear" };
  card.animate({ scale: ["1 1", "0 1", "1 1"] }, timing);
  card.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, { ...timing, pseudoElement: "::after" });
}

export function animateDeal(cards) {
  if (stillness.matches) return;
  cards.forEach((card, order) => {
    card.animate({ opacity: [0, 1], translate: ["0 -24px", "0 0"] }, { ...FLIGHT, delay: order * 7 });
  });
}

export function shake(card) {
  if (!stillness.matches) card.animate({ rotate: ["0deg", "-3deg", "3deg", "-2deg", "0deg"] }, 280);
}
