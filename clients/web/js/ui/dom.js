// Building elements. Strings only ever become text nodes, so a player's name cannot be markup.

/** `h("a.button", {href, onclick}, "Text")`. The attributes are optional; "--name" sets a CSS variable. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length > 0) element.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (isPresent(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...rest.flat(Infinity).filter(isPresent));
  return element;
}

/** Replace an element's children, unless they would look the same: that keeps focus through live updates. */
export function fill(element, ...children) {
  const fresh = [...h("div", {}, children).childNodes];
  const old = element.childNodes;
  if (fresh.length !== old.length || fresh.some((node, at) => !node.isEqualNode(old[at]))) {
    const { activeElement } = element.getRootNode();
    const focused = element.contains(activeElement) && activeElement;
    element.replaceChildren(...fresh);
    if (focused && focused !== element) refocus(element, focused);
  }
}

/** The focus goes to what stands in for the control that had it, or else stays as near as it can. */
function refocus(element, lost) {
  const controls = [...element.querySelectorAll("a[href], button, input, [tabindex='0']")];
  const isLike = (control) => (lost.href ? control.href === lost.href : control.textContent === lost.textContent);
  (controls.find(isLike) ?? element.closest("[tabindex]"))?.focus({ preventScroll: true });
}

/** Run `actions[key]` when a key is pressed in `root`, outside a dialog or field, until `signal` aborts. */
export function onKeys(actions, signal, /** @type {Document | HTMLElement} */ root = document) {
  const listener = (event) => {
    const action = actions[event.key] ?? actions[event.key?.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (root.querySelector("dialog[open]") || event.target.matches("input, select, textarea")) return;
    event.preventDefault();
    event.stopPropagation(); // A page around the table may have shortcuts of its own.
    action(event);
  };
  root.addEventListener("keydown", listener, { signal });
}

export function download(name, content, type = "") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const isPresent = (value) => value !== null && value !== undefined && value !== false;
