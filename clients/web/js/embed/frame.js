// @ts-check
// The page for an iframe: one challenge, whose attributes and colours are the query's.
import "./index.js";
import { withoutQuery } from "./links.js";
import { store } from "./reader.js";

const ATTRIBUTES = ["series", "date", "invite", "share-url", "lang"];
const STYLES = ["felt", "accent", "card-back", "text", "font", "height"];

const query = new URLSearchParams(location.search);
const challenge = document.createElement("fairdeal-challenge");

// The line to share leads to the page around the frame. Browsers mostly tell a frame only that page's origin, and then
// the line leads to the challenge alone. Its invitation stays out.
const around = document.referrer && new URL(document.referrer).pathname !== "/" && withoutQuery(document.referrer);
const alone = new URLSearchParams([...query].filter(([name]) => ["series", "lang", ...STYLES].includes(name)));
if (!query.get("share-url")) query.set("share-url", around || `${withoutQuery(location.href)}?${alone}`);

// WebKit drops what a frame on another site stores when the browser quits, and tells the frame nothing of that.
const isInAnotherSite = [...(location.ancestorOrigins ?? [])].some((origin) => origin !== location.origin);
const isForgetful = (navigator.vendor.startsWith("Apple") && isInAnotherSite) || !store.isLasting();
if (isForgetful && parent !== window) Object.assign(challenge, { ownTab: `${withoutQuery(location.href)}?${query}` });

for (const [name, value] of query) {
  if (ATTRIBUTES.includes(name)) challenge.setAttribute(name, value);
  if (STYLES.includes(name)) challenge.style.setProperty(`--fairdeal-${name}`, value);
}
document.documentElement.lang = query.get("lang") || "en";
document.querySelector("main")?.append(challenge);

// Whoever may frame this page may hear these. None holds a token.
const post = (/** @type {object} */ message) => parent.postMessage(message, "*");

for (const type of ["fairdeal-start", "fairdeal-finish", "fairdeal-sign-in"]) {
  challenge.addEventListener(type, (event) => post({ type, detail: /** @type {CustomEvent} */ (event).detail }));
}
new ResizeObserver(() => post({ type: "fairdeal-height", height: challenge.offsetHeight })).observe(challenge);

addEventListener("message", ({ source, data }) => {
  if (source !== parent || data?.type !== "fairdeal-token") return;
  for (const name of ["token", "id-token"]) challenge.setAttribute(name, data[name] ?? "");
});
