// @ts-check
// News of the player's matches, shown under the masthead on whatever screen they are.
import { api, isMe, session } from "../app/account.js";
import { Problem, serverNow } from "../app/server.js";
import { recallAll, remember } from "../app/storage.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { linkButton } from "../ui/widgets.js";
import { variantName } from "../ui/words.js";
import { hasRoundsToPlay, hostOf, isOver, matchHash, mySeat, named } from "./standings.js";

/** @import { Schemas } from "../fairdeal/index.js" */
/** @typedef {{key: string, about: string[], text: unknown, label: string, hash: string}} Call */

const EVERY_MS = 4000;
const AT_LEISURE_MS = 20_000;
const REMATCH_WATCH_MS = 10 * 60_000;
const RELIST_WITHIN_MS = 2 * 60_000;
const MOST_DISMISSED = 30;

/** @param {{limit: number, cursor?: string, over?: boolean}} query */
export async function myMatches(query) {
  if (!session.player) return { items: [], next: null };
  return api.get("/v1/players/{player_id}/matches", { player_id: session.player.id, ...query });
}

/** Looks when the page opens or the player leaves a match, and keeps looking only while there may be news. */
export function watchMatches() {
  const banner = /** @type {HTMLElement} */ (document.getElementById("call"));
  /** @type {Call[]} */
  let calls = [];
  let [timer, looks, lastBusyAt] = [0, 0, performance.now()];

  async function look() {
    clearTimeout(timer);
    const own = ++looks;
    const [current, past] = await Promise.all([myMatches({ over: false, limit: 20 }), myMatches({ over: true, limit: 3 })]);
    await Promise.all(current.items.map(keepListed));
    const offers = await Promise.all(past.items.filter(isRecent).map(rematchCall));
    if (own !== looks) return;
    calls = [...current.items.map(matchCall), ...offers].filter((call) => call !== null);
    show();
    const isBusy = current.items.some((match) => !isOver(match));
    if (isBusy) lastBusyAt = performance.now();
    const mayBeOffered = past.items.some(isRecent) && performance.now() - lastBusyAt < REMATCH_WATCH_MS;
    const isUrgent = mayBeOffered || current.items.some(({ status }) => status === "waiting");
    if (isUrgent || isBusy) timer = setTimeout(lookQuietly, isUrgent ? EVERY_MS : AT_LEISURE_MS);
  }

  function lookQuietly() {
    look().catch((error) => {
      if (!(error instanceof Problem)) throw error;
      timer = setTimeout(lookQuietly, AT_LEISURE_MS);
    });
  }

  function show() {
    const onScreen = document.querySelector("main [data-match]")?.getAttribute("data-match") ?? "";
    const dismissed = recallAll("dismissed");
    const call = calls.find(({ key, about }) => !about.includes(onScreen) && !dismissed.includes(key));
    const dismiss = () => {
      remember("dismissed", [call?.key ?? "", ...dismissed].slice(0, MOST_DISMISSED));
      show();
      document.querySelector("main")?.focus({ preventScroll: true });
    };
    fill(banner, call && [
      h("p", call.text),
      linkButton(call.label, call.hash, "primary"),
      h("button.tool", { "aria-label": "Dismiss", "data-call": call.key, onclick: dismiss }, icon("close")),
    ]);
    // For a player who is in another tab.
    document.title = (call ? "● " : "") + document.title.replace(/^● /, "");
  }

  let wasAtMatch = false;
  document.addEventListener("viewshown", () => {
    const isAtMatch = document.querySelector("main [data-match]") !== null;
    if (wasAtMatch) [calls, lastBusyAt] = [[], performance.now()];
    show();
    if (wasAtMatch || isAtMatch) lookQuietly();
    wasAtMatch = isAtMatch;
  });
  session.addEventListener("change", lookQuietly);
  document.addEventListener("visibilitychange", () => document.hidden || lookQuietly());
}

/**
 * A host who is on another screen keeps their public match listed. It is left late, so that its players get their turn
 * to start without the host.
 * @param {Schemas["Match"]} match
 */
async function keepListed({ id, host_id: hostId, listed_until: until }) {
  const isDue = until !== null && Date.parse(until) - serverNow() < RELIST_WITHIN_MS;
  if (isDue && isMe({ id: hostId }) && !document.hidden) await api.post("/v1/matches/{match_id}/join", { match_id: id });
}

/** @param {Schemas["Match"]} match */
const isRecent = ({ deadline }) => Date.parse(deadline ?? "") + REMATCH_WATCH_MS > serverNow();

/**
 * @param {Schemas["Match"]} match
 * @returns {Call | null}
 */
function matchCall(match) {
  const [name, seat] = [variantName(match.variant), mySeat(match)];
  const call = { about: [match.id], hash: matchHash(match) };
  if (hasRoundsToPlay(match)) {
    const text = `Your ${name} match ${seat?.games.length ? "is still in play" : "has started"}.`;
    return { ...call, key: `play-${match.id}`, text, label: "Open" };
  }
  const needsStarting = match.status === "waiting" && seat === hostOf(match) && match.standings.length > 1;
  if (!needsStarting || match.auto_start) return null;
  return { ...call, key: `start-${match.id}`, text: `Players are waiting in your ${name} match.`, label: "Open" };
}

/**
 * @param {Schemas["Match"]} match
 * @returns {Promise<Call | null>}
 */
async function rematchCall({ id, rematch_id: match_id }) {
  const offer = match_id ? await api.get("/v1/matches/{match_id}", { match_id }) : null;
  const host = offer && hostOf(offer);
  if (!host || offer.status !== "waiting" || mySeat(offer)) return null;
  const text = [named(host), " offers a rematch."];
  return { key: `rematch-${offer.id}`, about: [id, offer.id], text, label: "Open", hash: matchHash(offer) };
}
