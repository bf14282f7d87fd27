// @ts-check
// Carrying on as the same player at another device, or after this browser has forgotten.
import { api, erase, isMe, keptPlayer, session, signUp, switchTo } from "../app/account.js";
import { API, Problem, stranger } from "../app/server.js";
import { deviceLabel } from "../fairdeal/player.js";
import { redirect, reload, showInstead } from "../router.js";
import { fill, h } from "../ui/dom.js";
import { complain, notify } from "../ui/notices.js";
import * as widgets from "../ui/widgets.js";
import { playerName } from "../ui/words.js";

/** @import { Schemas } from "../fairdeal/index.js" */

const { button, confirmFirst, copyField, countdown, download, field, form } = widgets;
const { linkButton, openDialog, panel, shareField } = widgets;
const KEY = /\bfd_[\w-]+/;
const LARGEST_KEY_FILE = 10_000;

export function accountPanel() {
  const why = "There is no password, and a browser can forget you: Safari does after a week away. Save your key.";
  return panel("Keep your player", h("div.stack",
    h("p.note", why),
    h("div.actions",
      button("Save my key", saveKey, "primary"),
      button("Use another device", openPairing),
      button("Switch player", () => openDialog("Switch player", waysIn())),
      button("Download my data", saveData),
      button("Erase my account", confirmErasing))));
}

function confirmErasing() {
  const text = ["The name and keys of ", h("bdi", session.player?.name), " go for good, on every device, and you leave your "
    + "matches. Your games stay, under the name “Former player”. This cannot be undone."];
  confirmFirst({ title: "Erase your account?", text, no: "Keep it", yes: "Erase" }, async () => {
    await erase();
    showInstead(() => h("div.page.narrow",
      h("header", h("h1", "Your account is erased"), h("p.lead", "If you play again, it will be as a new player.")),
      h("div.actions", linkButton("Play a game", "#/"))));
  });
}

/** In place of a view that needs a player, when the server knows none here. */
export function signInScreen() {
  const [title, lead] = session.isRefused
    ? ["The server does not know you", "It refused this browser’s key. The key is kept, in case that is a mistake."]
    : ["Sign in to play", "This server is by invitation. Ask whoever runs it for a link, a code or a key."];
  const startAnew = async () => {
    const isSignedUp = await signUp();
    await reload();
    notify(isSignedUp ? playingAs() : "This server takes no new players without an invitation.");
  };
  return h("div.page.narrow",
    h("header", h("h1", title), h("p.lead", lead)),
    session.isRefused && h("div.actions",
      button("Try again", () => location.reload(), "primary"),
      !session.isByInvitation && button("Start as a new player", startAnew)),
    panel("Carry on as yourself", waysIn()));
}

/** In place of a page that showed a player whom another tab has since replaced. */
export function switchedScreen() {
  const what = session.player ? ["signed in as ", h("bdi", playerName(session.player))] : "was signed out";
  return h("div.page.narrow",
    h("header", h("h1", "The player has changed"), h("p.lead", "In another tab, this browser ", what, ".")),
    h("div.actions", button("Carry on", reload, "primary")));
}

/**
 * A link asks before it signs anyone in: it may come from a stranger, and a preview must not use up its code.
 * @param {{code: string}} given
 */
export function pairView({ code }) {
  const { player } = session;
  const accept = async () => carryOnAs(await redeem(code), "#/me");
  return h("div.page.narrow",
    h("header", h("h1", "Carry on here"), h("p.lead", "This link signs this browser in as the player who made it.")),
    h("section.panel.stack",
      player && h("p", "Here you are ", h("bdi", playerName(player)), " so far. You can switch back from your profile."),
      form([], "Sign in", accept),
      linkButton("Not now", "#/")));
}

function waysIn() {
  const plain = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = () => {
    restoreFrom(picker.files[0]).catch(complain);
    picker.value = "";
  };
  const earlier = h("div.actions");
  earlierPlayers().then((buttons) => fill(earlier, buttons), complain);
  const fields = field("A code from your other device, or your key", h("input", { name: "code", required: true, ...plain }));
  return h("div.stack",
    form(fields, "Sign in", async (/** @type {FormData} */ data) => {
      const typed = String(data.get("code")).trim();
      carryOnAs(KEY.test(typed) ? await unlock(typed) : await redeem(typed.replace(/.*#\/pair\//, "")));
    }),
    button("Open a key file", () => picker.click()),
    picker,
    earlier);
}

async function earlierPlayers() {
  const buttons = new Map();
  for (const token of keptPlayer.earlierTokens) {
    const player = await keptPlayer.holderOf(token);
    if (!player || isMe(player)) continue;
    const label = h("span.name", "Back to", h("bdi", playerName(player)));
    buttons.set(player.id, button(label, () => carryOnAs({ ...player, token })));
  }
  return [...buttons.values()];
}

/** @param {string} code */
async function redeem(code) {
  try {
    return await stranger.post("/v1/pairings", { body: { code, label: deviceLabel() } });
  } catch (error) {
    if (!(error instanceof Problem) || ![404, 422].includes(error.status)) throw error;
    throw refusal("That code is wrong, used or too old. Make a new one on your other device.");
  }
}

/** @param {File} file */
async function restoreFrom(file) {
  // An editor may have saved it as UTF-16, and a key is plain ASCII.
  carryOnAs(await unlock((await file.slice(0, LARGEST_KEY_FILE).text()).replaceAll("\0", "")));
}

/** @param {string} text A key, alone or among other words. */
async function unlock(text) {
  const token = text.match(KEY)?.[0];
  if (!token) throw refusal("There is no Fairdeal key in that file.");
  const player = await keptPlayer.holderOf(token);
  if (!player) throw refusal("This server does not know that key. It may be cut short, revoked, or for another server.");
  return { ...player, token };
}

/**
 * @param {Schemas["Player"] & {token: string}} signedIn
 * @param {string} [hash]
 */
async function carryOnAs(signedIn, hash) {
  switchTo(signedIn);
  await (hash ? redirect(hash) : reload());
  notify(playingAs());
}

const playingAs = () => ["You are playing as ", h("bdi", session.player?.name), "."];

function saveKey() {
  const lines = [
    `Your key to Fairdeal at ${API}`,
    "Whoever has it can play as you. To use it, open your profile, then Switch player, then Open a key file.",
    "",
    api.token,
  ];
  download("fairdeal-key.txt", `${lines.join("\n")}\n`, "text/plain");
}

async function saveData() {
  download("fairdeal-export.ndjson", await api.get("/v1/me/export"), "application/x-ndjson");
}

async function openPairing() {
  const { code, expires_at: expiresAt } = await api.post("/v1/me/pairings");
  const shown = new AbortController();
  const dialog = openDialog("Use another device", h("div.stack",
    shareField("Open this link there", `#/pair/${code}`),
    copyField("Or type this code there, under Switch player", code),
    h("p.note", "It works once, within ", countdown(expiresAt, shown.signal), ". Whoever uses it can play as you.")));
  dialog.addEventListener("close", () => shown.abort());
}

const refusal = (/** @type {string} */ detail) => new Problem(400, { detail });
