// @ts-check
// The elements' style sheets. They are adopted and not linked, so a page's policy need not allow any style.

export const STYLES = ["theme", "controls", "cards", "embed"];
export const STYLES_IN_PLAY = ["theme", "controls", "cards", "table", "game", "embed"];

/** What an element needs at once: its final size, and none of the page's inherited styles. */
export const sizes = sheetOf(`
  :host { display: block; box-sizing: border-box; width: 100%; margin-block: 16px; }
  :host([hidden]) { display: none !important; }
  .frame {
    all: initial;
    display: block;
    container: stage / size;
    contain: strict;
    height: var(--fairdeal-height, clamp(340px, 100svh, 560px));
    color-scheme: inherit;
    direction: ltr;
    visibility: inherit;
  }
  .frame.board { height: calc(102px + (var(--rows) + 1) * 34px); }
`);

/** @type {Map<string, Promise<CSSStyleSheet>>} */
const sheets = new Map();

/** @param {string[]} names */
export async function loadStyles(names) {
  for (const name of names) if (!sheets.has(name)) sheets.set(name, load(name));
  try {
    return [sizes, ...(await Promise.all(names.flatMap((name) => sheets.get(name) ?? [])))];
  } catch (error) {
    sheets.clear(); // The next try fetches them again.
    throw error;
  }
}

/** @param {string} name */
async function load(name) {
  const url = new URL(`../../css/${name}.css`, import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}.`);
  // In an adopted sheet, both an address and a rem would go by the page.
  const text = (await response.text())
    .replace(/url\((.+?)\)/g, (_, path) => `url("${new URL(path, url)}")`)
    .replace(/([\d.]+)rem\b/g, (_, size) => `${size * 16}px`);
  return sheetOf(text);
}

/** @param {string} text */
function sheetOf(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}
