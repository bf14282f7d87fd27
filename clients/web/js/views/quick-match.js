// Waiting for an opponent.
import { api, isMe, signIn } from "../app/account.js";
import { serverNow } from "../app/server.js";
import { remember } from "../app/storage.js";
import { go, isReloadedView } from "../router.js";
import { fill, h } from "../ui/dom.js";
import { complain, explain } from "../ui/notices.js";
import { button, openDialog } from "../ui/widgets.js";
import { clock, variantName } from "../ui/words.js";
import { gameHash } from "./deals.js";
import { myMatches } from "./match-calls.js";
import { hasRoundsToPlay, matchHash, mySeat, named } from "./standings.js";

const LONG_WAIT_MS = 30_000;
const TIME_TO_COME_MS = 15_000;
const NOBODY = "Nobody else is looking just now. Keep waiting, or host a match and send a friend its link.";

/** A wait that was cancelled on a cut line has yet to give its seat up, and must not give up the next one's. */
let lastWait = Promise.resolve();

/**
 * Open a dialog that waits, and then goes to the first round. Closing it gives the seat up.
 * @param {string} variant
 * @param {AbortSignal} visit Aborts when the player leaves the view.
 */
export async function findOpponent(variant, visit) {
  await signIn();
  remember("quick-variant", variant);
  if (!visit.aborted) lastWait = wait(variant, visit, lastWait).catch(complain);
}

/** Go on with a wait that a reload cut short. */
export function resumeWaiting(visit) {
  if (isReloadedView() && history.state?.seeking) findOpponent(history.state.seeking, visit).catch(complain);
}

async function wait(variant, visit, turn) {
  const [waited, note] = [h("p.waited", { role: "timer" }, clock(0)), h("p.lead", { role: "status" })];
  note.textContent = `You will meet the ${variantName(variant)} player who is nearest to you in rating.`;
  const cancel = button("Cancel", () => dialog.close());
  const dialog = openDialog("Looking for an opponent", waited, note, h("div.actions", cancel));

  const since = performance.now();
  const ticking = setInterval(() => fill(waited, clock(performance.now() - since)), 1000);
  let consoling = setTimeout(() => fill(note, NOBODY), LONG_WAIT_MS);
  const say = (...words) => {
    clearTimeout(consoling);
    fill(note, words);
  };
  let pairedId = null;
  const waiting = new AbortController();
  const stop = () => {
    clearInterval(ticking);
    clearTimeout(consoling);
    if (history.state?.seeking) history.replaceState(null, "");
    waiting.abort();
  };
  dialog.addEventListener("close", () => waiting.signal.aborted || stop());
  history.replaceState({ seeking: variant }, "");

  try {
    await turn;
    const game = await api.quickGame(variant, {
      signal: waiting.signal,
      onPaired(match) {
        pairedId = match.id;
        say("Found ", opponent(match), ". The cards come as soon as you are both here.");
      },
      async onCalledOff({ id }) {
        const match = await api.get("/v1/matches/{match_id}", { match_id: id }).catch(() => null);
        if (!match || id !== pairedId) return;
        say(whyCalledOff(match), ", so that match is off and not rated. Looking for someone else.");
        consoling = setTimeout(() => fill(note, NOBODY), LONG_WAIT_MS);
      },
    });
    stop();
    if (!visit.aborted) go(gameHash(game));
  } catch (error) {
    if (waiting.signal.aborted) return await showIfBegun(visit);
    stop();
    waited.remove();
    dialog.querySelector("h2").textContent = dialog.ariaLabel = "No match just now";
    cancel.textContent = "OK";
    say(explain(error));
  }
}

const opponent = (match) => named(match.standings.find(({ player }) => !isMe(player)));

function whyCalledOff(match) {
  const other = match.standings.find(({ player }) => !isMe(player));
  if (mySeat(match).games.length > 0) return [named(other), " did not come"];
  const wasLeft = other.left && serverNow() < Date.parse(match.started_at) + TIME_TO_COME_MS;
  return wasLeft ? [named(other), " left"] : "You did not reach the server in time";
}

/** A match that both players had come to as this one cancelled is theirs all the same. */
async function showIfBegun(visit) {
  const begun = (await myMatches({ over: false, limit: 5 })).items.find((match) => match.quick && hasRoundsToPlay(match));
  if (begun && !visit.aborted) go(matchHash(begun));
}
