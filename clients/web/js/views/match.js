// One match, from its waiting room to its result.
import { api, isMe, session } from "../app/account.js";
import { serverNow } from "../app/server.js";
import { go } from "../router.js";
import { fill, h } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { keepFresh } from "../ui/refresh.js";
import { button, countdown, linkButton, nameTag, openDialog, panel, shareField } from "../ui/widgets.js";
import { count, duration, houseRules, variantName } from "../ui/words.js";
import { gameHash } from "./deals.js";
import { leavingQuestion } from "./leaving.js";
import { lookForNews } from "./match-calls.js";
import { laterState, needsMove, resultNotes } from "./match-state.js";
import { renameForm } from "./profile.js";
import { findOpponent, resumeWaiting } from "./quick-match.js";
import { followMatch, scorecard } from "./scorecard.js";
import { hasRoundsToPlay, hostOf, isCalledOff, isConceded, isFull, isOver, matchHash, mySeat, named, needsPresence } from "./standings.js";

const read = (match_id) => api.get("/v1/matches/{match_id}", { match_id });

export async function matchView({ id, signal }) {
  let match = await read(id);
  const before = match.status === "waiting" && match.rematch_of ? await read(match.rematch_of) : null;
  let offer = await rematchOffer(match);
  const timers = new Map();
  const stopFollowing = isOver(match) ? null : followMatch(id, signal, update);
  const [headline, actions, players] = [h("h2", { "aria-live": "polite" }), h("div.actions"), h("div.stack")];
  const [detail, news] = [h("p.lead"), h("p.warning", { role: "status" })];
  const terms = h("p.lead");
  const invitation = shareField("Invite players with this link", matchHash(match));

  const act = (action) => api.post(`/v1/matches/{match_id}/${action}`, { match_id: id });
  const change = (action) => async () => update(await act(action));
  const visit = (hash) => signal.aborted || go(hash);
  const playRound = async () => visit(gameHash(await act("games")));
  const rematch = async () => {
    const next = await act("rematch");
    const hasStarted = hasRoundsToPlay(next); // The last to accept starts one that starts by itself.
    visit(hasStarted ? gameHash(await api.post("/v1/matches/{match_id}/games", { match_id: next.id })) : matchHash(next));
  };
  const decline = async () => {
    await api.post("/v1/matches/{match_id}/leave", { match_id: offer.id });
    offer = null;
    show();
  };
  const isHost = () => isMe({ id: match.host_id });
  const mayOutwaitHost = () => match.anyone_may_start_at && !needsPresence(match);
  const hostIsAway = () => mayOutwaitHost() && Date.parse(match.anyone_may_start_at) <= serverNow();
  const leaving = leavingQuestion(change("leave"));
  const findAnother = () => findOpponent(match.variant, signal);
  const timeUntil = (time) => timers.get(time) ?? timers.set(time, countdown(time, signal)).get(time);

  /** Why nobody can be invited by link, if they cannot. */
  function closedBecause() {
    if (isFull(match)) return "This match is full";
    if (match.quick) return "This player is waiting for a quick match";
    return before ? "This rematch is for the players of the match before" : null;
  }

  function update(next) {
    if (next.version < match.version) return; // A reply can be overtaken by the stream.
    const hasJustStarted = match.status === "waiting" && next.status === "playing";
    if (!mySeat(match) !== !mySeat(next)) lookForNews();
    match = next;
    if (isOver(match)) stopFollowing?.();
    show();
    if (hasJustStarted && mySeat(match)) playRound().catch(complain);
  }

  function show() {
    const isWaiting = match.status === "waiting";
    detail.replaceChildren(...h("p", {}, notes()).childNodes); // Not `fill`, which would keep a stale timer.
    leaving.update(match);
    const facts = [match.rated && "Rated", count(match.rounds, "round"), duration(match.time_limit_s), ...houseRules(match)];
    fill(terms, facts.filter(Boolean).join(" · "));
    invitation.hidden = !isWaiting || closedBecause() !== null;
    fill(headline, isWaiting ? waitingState(mySeat(match)) : laterState(match));
    fill(news, offer && offerText(offer));
    fill(actions, isWaiting ? waitingActions(mySeat(match)) : laterActions(mySeat(match)));
    fill(players, match.started_at ? !isCalledOff(match) && panel("Scorecard", scorecard(match)) : seats(match));
  }

  function notes() {
    const seat = mySeat(match);
    if (match.status === "playing") {
      return [timeUntil(match.deadline), " to go", seat && needsMove(match) && ". Make a move, and your win is rated."];
    }
    if (match.status !== "waiting") return resultNotes(match);
    const awaitsHost = seat && !isHost() && mayOutwaitHost() && !hostIsAway();
    return awaitsHost && ["If the host stays away, you may start it in ", timeUntil(match.anyone_may_start_at), "."];
  }

  const mayJoin = () => !isFull(match) && !match.quick && (!before || mySeat(before));

  function waitingState(seat) {
    if (!seat) return mayJoin() ? "You are invited" : closedBecause();
    if (match.quick) return "This page is not looking for an opponent";
    if (match.standings.length === 1) return before ? "Waiting for the others to accept" : "Waiting for players";
    if (!isHost() && hostIsAway()) return "The host is away, so you may start";
    if (match.auto_start) return "It starts when every seat is taken";
    if (isHost()) return isFull(match) ? "Everyone is here" : "Start when everyone is here";
    return "Waiting for the host to start";
  }

  function waitingActions(seat) {
    if (!seat && !mayJoin()) return linkButton("All matches", "#/matches");
    if (!seat) return [button("Join", change("join"), "primary"), before && mayDecline(match) && button("Decline", change("leave"))];
    if (match.quick) return button("Play someone now", findAnother, "primary");
    const canStart = (isHost() || hostIsAway()) && match.standings.length > 1;
    return [
      canStart && button("Start", change("start"), "primary"),
      button("Change name", () => {
        const dialog = openDialog("Change name", renameForm(() => dialog.close()));
      }),
      button("Leave", change("leave")),
    ];
  }

  function laterActions(seat) {
    if (isOver(match)) {
      const canRematch = seat && match.status === "finished" && !isCalledOff(match);
      const findsAnother = seat && match.quick;
      return [
        findsAnother && button("Play someone new", findAnother, offer ? "plain" : "primary"),
        canRematch && rematchControl(offer, rematch, findsAnother && !offer ? "plain" : "primary"),
        offer && mayDecline(offer) && button("Decline", decline),
        linkButton("All matches", "#/matches"),
      ];
    }
    if (!hasRoundsToPlay(match)) return seat && match.quick && button("Play someone new", findAnother, "primary");
    const isMidRound = seat.games.at(-1)?.status === "playing";
    const label = isMidRound ? `Resume round ${seat.games.length}` : `Play round ${seat.games.length + 1}`;
    return [button(label, playRound, "primary"), wayOut(seat)];
  }

  function wayOut(seat) {
    // The wait takes this match up again, and calls it off when its time comes.
    if (match.may_call_off_at && seat.games.length > 0) return button("Wait, or find another", findAnother);
    if (isConceded(match) && !needsMove(match)) return button("End the match", change("leave"));
    return button("Leave the match", leaving.ask);
  }

  // The stream ends with the match, and a rematch is offered after that. A host's absence is no event either.
  keepFresh(async () => {
    if (match.status === "finished" && mySeat(match)) {
      match = await read(id);
      offer = await rematchOffer(match);
    }
    if (match.status !== "playing") show();
  }, signal, 3000);

  show();
  resumeWaiting(signal);
  session.addEventListener("change", () => read(id).then(update, complain), { signal });
  const title = `${variantName(match.variant)} ${match.rematch_of ? "rematch" : "match"}`;
  return h(match.rounds > 6 ? "div.page" : "div.page.narrow", { "data-match": id },
    h("header", h("h1", title), terms),
    h("section.panel.stack", { tabindex: -1 }, h("div", headline, detail), news, invitation, actions),
    players);
}

/** The rematch of a match that the player was in, unless it came to nothing. */
async function rematchOffer(match) {
  const offer = match.rematch_id && mySeat(match) ? await read(match.rematch_id) : null;
  return offer?.status === "cancelled" ? null : offer;
}

/** A larger rematch can go on without one player, who need only stay away. */
const mayDecline = (offer) => offer.status === "waiting" && offer.max_players === 2 && !mySeat(offer);

function offerText(offer) {
  if (offer.status !== "waiting") return mySeat(offer) ? null : "The rematch has started without you.";
  return mySeat(offer) ? "You have a seat in the rematch." : [named(hostOf(offer)), " offers a rematch."];
}

function rematchControl(offer, ask, style) {
  if (!offer) return button("Rematch", ask, style);
  if (offer.status === "waiting" && !mySeat(offer)) return button("Accept the rematch", ask, style);
  return linkButton("See the rematch", matchHash(offer), style);
}

function seats({ standings, max_players: most, host_id: hostId }) {
  const seat = ({ player }) => h("li", h("div", nameTag(player), player.id === hostId && h("span.badge", "Host")));
  const taken = `${standings.length} of ${most} seats taken`;
  return panel("Players", h("ul.rows", standings.map(seat)), h("p.note", taken));
}
