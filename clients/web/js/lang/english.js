// @ts-check
// The words of this site's own pages. An element loads only its reader's language.
import en from "./en.js";
import { Words } from "./words.js";

export const english = new Words("en", en);
