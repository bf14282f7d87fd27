// Waiting for an opponent.
import { api, signIn } from "../app/account.js";
import { go } from "../router.js";
import { h } from "../ui/dom.js";
import { button, openDialog } from "../ui/widgets.js";
import { clock, variantName } from "../ui/words.js";
import { gameHash } from "./deals.js";
import { hasRoundsToPlay, matchHash } from "./standings.js";

const LONG_WAIT_MS = 30_000;

/**
 * Wait in a dialog, and go to the first round. Closing it gives the seat up.
 * @param {string} variant
 * @param {AbortSignal} visit Aborts when the player leaves the view.
 */
export async function findOpponent(variant, visit) {
  await signIn();
  if (visit.aborted) return;
  const [waited, note] = [h("p.waited", { role: "timer" }, clock(0)), h("p.lead", { role: "status" })];
  note.textContent = `You will meet the ${variantName(variant)} player who is nearest to you in rating.`;
  const cancel = h("div.actions", button("Cancel", () => dialog.close()));
  const dialog = openDialog("Looking for an opponent", waited, note, cancel);
  const wait = new AbortController();
  dialog.addEventListener("close", () => wait.abort());

  const since = performance.now();
  const ticking = setInterval(() => {
    waited.textContent = clock(performance.now() - since);
  }, 1000);
  const consoling = setTimeout(() => {
    note.textContent = "Nobody else is looking just now. Keep waiting, or host a match and send a friend its link.";
  }, LONG_WAIT_MS);
  try {
    const match = await api.quickMatch(variant, { signal: wait.signal });
    // A match that began as the player cancelled is theirs all the same.
    if (visit.aborted) return;
    if (!hasRoundsToPlay(match) || wait.signal.aborted) return go(matchHash(match));
    go(gameHash(await api.post("/v1/matches/{match_id}/games", { match_id: match.id })));
  } catch (error) {
    if (error !== wait.signal.reason) throw error;
  } finally {
    clearInterval(ticking);
    clearTimeout(consoling);
    dialog.close();
  }
}
