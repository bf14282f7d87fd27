// @ts-check
// The page for an iframe: one challenge, whose attributes and colours are the query's.
import "./index.js";

const ATTRIBUTES = ["series", "date", "invite", "share-url", "lang"];
const STYLES = ["felt", "accent", "card-back", "text", "font", "height"];

const query = new URLSearchParams(location.search);
const challenge = document.createElement("fairdeal-challenge");

// The line to share leads to the site. Browsers tell a frame only its origin, so the site does better to name a page.
if (!query.has("share-url") && document.referrer) query.set("share-url", document.referrer);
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
