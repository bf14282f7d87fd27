// Checking histories that were pasted, dropped or picked.
import { API, Problem, stranger } from "../app/server.js";
import { h } from "../ui/dom.js";
import { factList } from "../ui/facts.js";
import { explain } from "../ui/notices.js";
import { button, field, form, linkButton } from "../ui/widgets.js";
import { dateName, gameKind, playerName, variantName } from "../ui/words.js";
import { playDeal } from "./deals.js";
import { checkProof, replayAdvice } from "./proofs.js";
import { audit, dealName, finding, rulesName, verdict } from "./verdict.js";

const EXAMPLE = "Variant: golf\nPySol: 22075\n\n1. 7C  2. draw  3. 3D  4. 4S  5. 3S";
const FORMATS = "It reads Fairdeal’s records, bundles and proofs of a table or a place, text and CSV transcripts, KPat saves, "
  + "PySolFC and Solvitaire boards, and solvers’ output.";

// It outlives the page, so that coming back from a replay finds the verdict still there.
const results = h("div.stack", { role: "status" });

export function auditView({ signal }) {
  const text = h("textarea", { name: "history", required: true, rows: 7, spellcheck: "false", placeholder: EXAMPLE });
  const forget = () => results.replaceChildren();
  text.oninput = forget;

  /** One at a time, since the server limits audits. A panel that was taken away is for an input that has gone. */
  async function checkAll(histories) {
    const panels = histories.map(({ name }) => {
      return h("section.panel.stack", name && h("h2.file", name), h("div.stack", h("p.note", "Checking…")));
    });
    results.replaceChildren(...panels);
    for (const [at, panel] of panels.entries()) {
      if (!results.contains(panel)) return;
      await check(histories[at], panel.lastChild);
      if (at === 0) panel.scrollIntoView({ block: "nearest" });
    }
  }

  const picker = h("input", { type: "file", hidden: true, multiple: true });
  picker.onchange = () => {
    checkAll([...picker.files]);
    picker.value = ""; // Or picking the same file again, once edited, would do nothing.
  };
  const useExample = () => {
    text.value = EXAMPLE;
    forget();
  };
  const zone = h("section.panel.drop-zone", form([
    field("Paste a history, or drop files here", text),
    h("div.actions", button("Choose files", () => picker.click()), button("Use the example", useExample), picker),
  ], "Audit", (data) => checkAll([new Blob([data.get("history")])])));

  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      zone.classList.toggle("hovered", type === "dragover");
      if (type === "drop") checkAll([...event.dataTransfer.files]);
    }, { signal });
  }

  const lead = "Check a game against the rules, or play its deal. You can also check a leaderboard, a table or a place in one. Nothing is stored.";
  return h("div.page.narrow",
    h("header", h("h1", "Audit a game"), h("p.lead", lead)),
    zone,
    results,
    h("p.note.aside", FORMATS, " Programs can do the same: see the ",
      h("a.link", { href: `${API}/docs/` }, "API reference"), "."));
}

async function check(history, element) {
  let shown;
  try {
    const kind = await proofKind(history);
    shown = await (kind ? examineProof(kind, history, element) : examine(history));
  } catch (error) {
    shown = trouble(error, () => check(history, element));
  }
  element.replaceChildren(...h("div", shown).childNodes);
}

async function examine(history) {
  // A file goes as its bytes, since the server knows more encodings than this page does.
  const found = await audit(new Blob([await history.arrayBuffer()]));
  return [verdict(found), await particulars(found)];
}

// Told here and not by the server, since most bundles are larger than an audit may be.
async function proofKind(file) {
  return /"format":\s*"fairdeal-(bundle|table|place)\//.exec(await openingOf(file))?.[1];
}

async function openingOf(file) {
  const head = file.slice(0, 4000);
  const [first, second] = new Uint8Array(await head.arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return head.text();
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const { value } = await reader.read().catch(() => ({})); // The server says what is wrong with a damaged one.
  reader.cancel().catch(() => {});
  return new TextDecoder().decode(value);
}

async function examineProof(kind, file, element) {
  const progress = h("p.note", "Checking…");
  element.replaceChildren(progress);
  return [await checkProof(file, progress), replayAdvice(file.name ?? `${kind}.ndjson`)];
}

function trouble(error, retry) {
  if (error instanceof DOMException) {
    return finding(false, "This cannot be read", "The browser could not open it. Is it a folder?");
  }
  if (error.status === 413) return finding(false, "This cannot be read", "It is too large to be one game’s history.");
  if (error instanceof Problem && [400, 422].includes(error.status)) {
    const causes = error.body.errors ?? [error];
    return finding(false, "This cannot be read", causes.map(({ message }) => message).join(" "));
  }
  return [finding(false, "This could not be checked", explain(error)), h("div.actions", button("Try again", retry))];
}

/** Which game it is. Only a signature makes a record's word on its player and mode worth repeating. */
async function particulars({ history, header, signed }) {
  const player = signed && (await findPlayer(header.player_id));
  const facts = {
    Game: `${variantName(history.variant)} · ${rulesName(history)}`,
    Deal: dealName(history.deal),
    Player: signed ? h("bdi", playerName(player ?? {})) : "Unknown: nothing vouches for one",
    Mode: signed && gameKind(header),
    Begun: signed && dateName(header.created_at, { dateStyle: "long" }),
  };
  const { variant, options, deal } = history;
  return [
    factList(facts),
    h("div.actions",
      button("Play this deal", () => playDeal({ variant, options, deal })),
      signed && linkButton("Replay", `#/replay/${header.game_id}`)),
  ];
}

async function findPlayer(id) {
  try {
    return await stranger.get("/v1/players/{player_id}", { player_id: id });
  } catch (problem) {
    if (problem.status === 404) return null;
    throw problem;
  }
}
