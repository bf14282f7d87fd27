// @ts-check
// What a challenge offers the viewer, and for how long.
import { api } from "../../app/account.js";
import { serverNow } from "../../app/server.js";
import { shareResult } from "../../daily/sharing.js";
import { english } from "../../lang/english.js";
import { go } from "../../router.js";
import { h } from "../../ui/dom.js";
import { button, countdown, linkButton } from "../../ui/widgets.js";
import { count, houseRules, moment } from "../../ui/words.js";
import { dealHash, gameHash } from "../deals.js";
import { resultLink } from "../play-panels.js";
import { seriesHash } from "./addresses.js";
import { DAY_MS } from "./calendar.js";
import { exclusionNote } from "./exclusion-notes.js";
import { exclusionOn } from "./news.js";
import { isBuiltIn, isRemoved } from "./terms.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

/**
 * @param {string} headline
 * @param {unknown} detail
 * @param {...unknown} actions
 */
const say = (headline, detail, ...actions) => [
  h("div", h("h2", headline), h("p.lead", detail)),
  h("div.actions", actions),
];

/**
 * @param {object} state
 * @param {import("./frame.js").Series} state.series
 * @param {Schemas["Challenge"]} state.challenge
 * @param {Schemas["Game"] | null} state.game The viewer's attempt.
 * @param {{rank: number}} [state.placing]
 * @param {number} [state.streak]
 * @param {AbortSignal} state.signal
 */
export function invitation({ series, challenge, game, placing, streak, signal }) {
  // With own shuffles, the challenge's deal has the hidden cards in an order that nobody played.
  const deal = challenge.deal && (game?.deal ?? challenge.deal);
  const practise = deal && linkButton("Practise this deal", dealHash({ ...challenge, deal }), "primary");
  const excluded = game?.excluded && h("span", { "data-excluded": game.id }, exclusionNote(game.excluded));
  if (game?.status === "playing") {
    const detail = [`${count(game.score, "card")} left so far. `, excluded];
    return say("Your attempt is under way", detail, linkButton("Resume", gameHash(game), "primary"));
  }
  if (game) {
    const result = game.status === "won" ? "You won" : `You left ${count(game.score, "card")}`;
    const unplaced = excluded ?? "It was not finished in time.";
    const place = placing ? `Rank ${placing.rank} of ${challenge.finishers}.` : unplaced;
    const standing = { series, game, rank: placing?.rank, finishers: challenge.finishers, streak };
    return say(result, place, practise, shareResult(english, standing, resultLink(game)), linkButton("Replay", `#/replay/${game.id}`));
  }
  if (practise) return say("This challenge has closed", "Its deal is public now.", practise);
  if (challenge.status === "upcoming") {
    const change = linkButton("Change it", seriesHash(series, "about"));
    return say("Its deal has been picked", "Members cannot see this challenge until it opens.", change);
  }
  if (isRemoved(series)) return say("This challenge is open to members", "You can follow its leaderboard.");

  const attempt = async () => {
    const named = { series_id: series.id, date: challenge.date };
    const started = await api.startAttempt(named);
    if (!signal.aborted) go(gameHash(started));
  };
  const rules = houseRules(challenge).join(", ");
  const terms = [
    cardsText(challenge),
    rules && `Played with ${rules}.`,
    "No undo, no hints.",
    challenge.place_expired && "If you do not finish, it counts as it stands at the close.",
  ].filter(Boolean);
  const isExcluded = exclusionOn(series, challenge.date) !== undefined;
  const warning = isExcluded && h("b", "You may play, but will not be placed while you are excluded. ");
  return say("One deal, one attempt", [warning, terms.join(" ")], button("Play the challenge", attempt, isExcluded ? "plain" : "primary"));
}

/** @param {Schemas["Challenge"]} challenge */
function cardsText({ own_shuffle: isOwn, dealt_by: dealer, dealt_by_me: isMine }) {
  if (isOwn) return `${english.say("ownShuffle")} Not every shuffle can be won.`;
  if (isMine) return "You or a fellow host picked these cards, so you will not be placed.";
  if (dealer === "host") return "Everyone gets the same cards. A host picked them, and they may not be winnable.";
  return "Everyone gets the same cards, and they can be won.";
}

/**
 * @param {Schemas["Series"]} series
 * @param {Schemas["Challenge"]} challenge
 * @param {AbortSignal} signal
 */
export function timing(series, { status, opens_at: opens, closes_at: closes }, signal) {
  const time = (/** @type {string} */ at) => h("time", { datetime: at }, moment(at));
  if (status === "closed") return h("p.note.timing", "Closed ", time(closes), ", your time.");
  const [verb, at] = status === "upcoming" ? ["Opens ", opens] : ["Closes ", closes];
  const days = Math.floor((Date.parse(at) - serverNow()) / DAY_MS);
  const wait = days >= 2 ? count(days, "day") : countdown(at, signal);
  const next = isBuiltIn(series) && " A new one comes at your midnight.";
  return h("p.note.timing", verb, time(at), ", your time, in ", wait, ".", next);
}
