// @ts-check
// Which words an element speaks.
import { Words } from "../lang/words.js";

/** @import { Messages } from "../lang/words.js" */

export const LANGUAGES = { en: "English", de: "Deutsch", es: "Español", fr: "Français", km: "ខ្មែរ", ceb: "Cebuano" };

/** All that an element can say until its language has been fetched. */
export const FEW_WORDS = new Words("en", { waiting: "…", problems: "The server cannot be reached.", tryAgain: "Try again" });

/**
 * @param {Element} element
 * @param {Messages | string | null} own The site's messages, or the address of a JSON file of them.
 */
export async function wordsFor(element, own) {
  const locale = localeOf(element);
  const language = Object.hasOwn(LANGUAGES, locale.language) ? locale.language : "en";
  const [ours, theirs] = await Promise.all([
    import(`../lang/${language}.js`).then((module) => module.default, reported),
    typeof own === "string" ? fetch(own).then((response) => response.json()).catch(reported) : own,
  ]);
  const messages = { ...(ours ?? (await import("../lang/en.js")).default) };
  for (const [key, message] of Object.entries(theirs ?? {})) {
    const isPartial = typeof message === "object" && typeof messages[key] === "object";
    messages[key] = isPartial ? { ...messages[key], ...message } : message;
  }
  const isSpoken = theirs || (ours && language === locale.language);
  return new Words(isSpoken ? locale.baseName : "en", messages);
}

/** A game in English is better than none. */
const reported = (/** @type {unknown} */ error) => reportError(error);

/**
 * The nearest `lang`, which may lie outside a shadow root.
 * @param {Element} element
 * @returns {Intl.Locale}
 */
function localeOf(element) {
  const [tag, root] = [element.closest("[lang]")?.getAttribute("lang"), element.getRootNode()];
  if (!tag && root instanceof ShadowRoot) return localeOf(root.host);
  try {
    return new Intl.Locale(tag?.trim().replaceAll("_", "-") || "en");
  } catch {
    return new Intl.Locale("en");
  }
}
