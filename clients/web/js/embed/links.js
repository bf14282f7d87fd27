// @ts-check
// The addresses that an element gives out.

/** What comes before the code in a link that moves a reader to another device. */
export const PAIRING = "#fairdeal-pair=";

/** A page's query and fragment may hold its reader's e-mail address or log-in. */
export const withoutQuery = (/** @type {string} */ address) => address.split(/[?#]/)[0];

/**
 * The link in a shared line: the one that the site names, or else the page's own.
 * @param {string | null} named
 */
export function linkToShare(named) {
  const canonical = document.querySelector("link[rel=canonical]")?.getAttribute("href");
  try {
    return new URL(named || canonical || withoutQuery(location.href), document.baseURI).href;
  } catch {
    return withoutQuery(location.href);
  }
}
