// @ts-check
// Keeping up with the player's matches on whatever screen they are: their news, and showing that the player is there.
import { api, isMe, session } from "../app/account.js";
import { Problem, serverNow } from "../app/server.js";
import { variantName } from "../ui/words.js";
import { tell } from "./news-bar.js";
import { hasRoundsToPlay, hostOf, isOver, matchHash, mySeat, named, needsPresence } from "./standings.js";

/** @import { Schemas } from "../fairdeal/index.js" */
/** @import { News } from "./news-bar.js" */

const EVERY_MS = 4000;
const AT_LEISURE_MS = 20_000;
const REMATCH_WATCH_MS = 10 * 60_000;
const RELIST_WITHIN_MS = 2 * 60_000;
const SHOW_PRESENCE_MS = 40_000;

let [timer, looks, lastBusyAt] = [0, 0, performance.now()];
/** @type {Map<string, number>} When each lobby was last told that the player is there. */
const presenceShownAt = new Map();

/** @param {{limit: number, cursor?: string, over?: boolean}} query */
export async function myMatches(query) {
  if (!session.player) return { items: [], next: null };
  return api.get("/v1/players/{player_id}/matches", { player_id: session.player.id, ...query });
}

/** Looks when the page opens or the player comes to or from a match, and keeps looking only while there may be news. */
export function watchMatches() {
  let wasAtMatch = false;
  document.addEventListener("viewshown", () => {
    const isAtMatch = document.querySelector("main [data-match]") !== null;
    if (wasAtMatch) tell("matches", []);
    if (wasAtMatch || isAtMatch) lookForNews();
    wasAtMatch = isAtMatch;
  });
  session.addEventListener("change", lookQuietly);
  document.addEventListener("visibilitychange", () => document.hidden || lookQuietly());
}

/** For a page that has seen one of the player's matches change. */
export function lookForNews() {
  lastBusyAt = performance.now();
  lookQuietly();
}

function lookQuietly() {
  look().catch((error) => {
    if (!(error instanceof Problem)) throw error;
    timer = setTimeout(lookQuietly, AT_LEISURE_MS);
  });
}

async function look() {
  clearTimeout(timer);
  const own = ++looks;
  const [current, past] = await Promise.all([myMatches({ over: false, limit: 20 }), myMatches({ over: true, limit: 3 })]);
  if (own !== looks) return;
  await Promise.all(current.items.map(showPresence));
  const offers = await Promise.all(past.items.filter(isRecent).map(rematchCall));
  if (own !== looks) return;
  tell("matches", [...current.items.map(matchCall), ...offers].filter((call) => call !== null));
  const isBusy = current.items.some((match) => !isOver(match));
  if (isBusy) lastBusyAt = performance.now();
  const mayBeOffered = past.items.some(isRecent) && performance.now() - lastBusyAt < REMATCH_WATCH_MS;
  const isUrgent = mayBeOffered || current.items.some(({ status }) => status === "waiting");
  if (isUrgent || isBusy) timer = setTimeout(lookQuietly, isUrgent ? EVERY_MS : AT_LEISURE_MS);
}

/**
 * Joining a lobby again keeps the player's seat, or for a host the right to start it. A host who is on another screen
 * only keeps a public match listed, and late, so that its players get their turn to start it.
 * @param {Schemas["Match"]} match
 */
async function showPresence(match) {
  const { id, listed_until: until } = match;
  if (document.hidden || match.anyone_may_start_at === null) return;
  const isHost = isMe({ id: match.host_id });
  const isWanted = needsPresence(match) || (isHost && document.querySelector(`main ${pageOf(id)}`) !== null);
  const isDue = isWanted
    ? performance.now() > (presenceShownAt.get(id) ?? -Infinity) + SHOW_PRESENCE_MS
    : isHost && Date.parse(until ?? "") - serverNow() < RELIST_WITHIN_MS;
  if (!isDue) return;
  presenceShownAt.set(id, performance.now());
  await api.post("/v1/matches/{match_id}/join", { match_id: id });
}

const pageOf = (/** @type {string} */ id) => `[data-match="${id}"]`;

/** @param {Schemas["Match"]} match */
const isRecent = ({ deadline }) => Date.parse(deadline ?? "") + REMATCH_WATCH_MS > serverNow();

/**
 * @param {Schemas["Match"]} match
 * @returns {News | null}
 */
function matchCall(match) {
  const [name, seat] = [variantName(match.variant), mySeat(match)];
  const call = { toldBy: pageOf(match.id), hash: matchHash(match) };
  if (hasRoundsToPlay(match)) {
    const text = `Your ${name} match ${seat?.games.length ? "is still in play" : "has started"}.`;
    return { ...call, key: `play-${match.id}`, text, urgently: `Your ${name} match has started` };
  }
  const needsStarting = match.status === "waiting" && seat === hostOf(match) && match.standings.length > 1;
  if (!needsStarting || match.auto_start) return null;
  return { ...call, key: `start-${match.id}`, text: `Players are waiting in your ${name} match.` };
}

/**
 * @param {Schemas["Match"]} match
 * @returns {Promise<News | null>}
 */
async function rematchCall({ id, rematch_id: match_id }) {
  const offer = match_id ? await api.get("/v1/matches/{match_id}", { match_id }) : null;
  const host = offer && hostOf(offer);
  if (!host || offer.status !== "waiting" || mySeat(offer)) return null;
  const text = [named(host), " offers a rematch."];
  return { key: `rematch-${offer.id}`, toldBy: `.page${pageOf(id)}, ${pageOf(offer.id)}`, text, hash: matchHash(offer) };
}
