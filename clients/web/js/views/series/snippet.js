// @ts-check
// What a host pastes into their own site, with a preview of it.
import { API } from "../../app/server.js";
import { LANGUAGES } from "../../embed/language.js";
import { fill, h } from "../../ui/dom.js";
import { select } from "../../ui/select.js";
import { button, field, panel } from "../../ui/widgets.js";

/** @typedef {import("../../fairdeal/index.js").Schemas["Series"]} Series */

/** @type {[string, string][]} */
const PERIODS = [["month", "This month"], ["week", "This week"], ["day", "The day"], ["all", "All time"]];
/** @type {[string, string][]} */
const KINDS = [["elements", "Script"], ["iframe", "Frame, for a site that allows no script"]];
/** By the end of each one's CSS variable: its label, and what the elements use unless it is set. */
const COLOURS = { felt: ["Background", "#14604b"], accent: ["Buttons", "#f0c868"], "card-back": ["Card backs", "#27476e"] };

/** @param {Series} series */
export function snippetPanel(series) {
  const invite = series.invite_only ? series.invite : null;
  const lang = select("lang", Object.entries(LANGUAGES), "en");
  const [period, kind] = [select("period", PERIODS, "month"), select("kind", KINDS, "elements")];
  const code = h("textarea", { readonly: true, rows: 5, spellcheck: "false", onfocus: () => code.select() });
  const preview = h("div.halves");
  const pickers = Object.entries(COLOURS).map(([name, [label, value]]) => field(label, h("input", { type: "color", name, value })));
  const colours = () => pickers
    .map((picker) => picker.querySelector("input"))
    .filter(({ value, defaultValue }) => value !== defaultValue)
    .map(({ name, value }) => [name, value]);

  function elements() {
    const named = { series: series.id, lang: lang.value };
    const styles = Object.fromEntries(colours().map(([name, value]) => [`--fairdeal-${name}`, value]));
    const challenge = h("fairdeal-challenge", { ...named, invite, ...styles });
    return [challenge, kind.value === "elements" && h("fairdeal-leaderboard", { ...named, period: period.value, ...styles })].filter(Boolean);
  }

  function update() {
    const query = new URLSearchParams({ series: series.id, lang: lang.value, ...(invite && { invite }), ...Object.fromEntries(colours()) });
    const frame = { src: `${API}/embed?${query}`, title: series.name, width: "100%", height: 560, frameborder: 0 };
    code.value = kind.value === "iframe"
      ? h("iframe", { ...frame, allow: "web-share; clipboard-write" }).outerHTML
      : [`<script type="module" src="${API}/embed.js"></script>`, ...elements().map((each) => each.outerHTML)].join("\n");
    period.disabled = kind.value === "iframe";
    copy.textContent = "Copy the snippet";
    if (preview.firstChild) preview.replaceChildren(...elements());
  }

  const copy = button("", async () => {
    code.select(); // There is no clipboard over plain HTTP, so the host is left to copy the selection.
    await navigator.clipboard?.writeText(code.value).then(() => copy.replaceChildren("Copied"), () => {});
  }, "primary");
  // Not until asked, since looking at today's challenge deals it, and the host may want to pick that deal.
  const show = button("Preview", async () => {
    await import(`${API}/embed.js`);
    fill(preview, elements());
  });

  const notes = [
    "The preview is live: it deals today’s challenge if nobody has, and Play starts your own attempt.",
    invite && "The snippet holds the invitation, so whoever can see your page can join. The preview shows what a member sees: "
      + "a new reader sees the table only after pressing Play.",
    "The translations are model-written, and no native speaker has reviewed them.",
  ];
  update();
  return panel("On your own site", h("div.stack",
    h("div.pair", { onchange: update }, field("Language", lang), field("Leaderboard", period), field("Paste it as", kind)),
    h("div.colours", { onchange: update }, pickers),
    field("Snippet", code),
    h("div.actions", copy, show),
    h("p.note", notes.filter(Boolean).join(" ")),
    preview));
}
