// Playing one game: this site as a guest of the table.
import { api, isMe, session as account, signIn } from "../app/account.js";
import { recall, remember } from "../app/storage.js";
import { english } from "../lang/english.js";
import { deadEnd, redirect } from "../router.js";
import { GameScreen } from "../table/screen.js";
import { h } from "../ui/dom.js";
import { clearNotice, complain, narrate, notify } from "../ui/notices.js";
import { openDialog } from "../ui/widgets.js";
import { variantName } from "../ui/words.js";
import { findGame } from "./deals.js";
import { openNewGame } from "./new-game.js";
import { ending, openShare, terms } from "./play-panels.js";
import { raceStrip } from "./scorecard.js";

export async function playView({ id, signal }) {
  const game = await findGame(id);
  if (signal.aborted) return null;
  if (game && isMe(game.player)) {
    history.replaceState({ played: true }, "");
    return gameScreen(game, signal);
  }
  if (history.state?.played) {
    if (account.isRefused) await signIn();
    return startAfresh(id);
  }
  // An address that this tab never played at came from someone else, and is for watching.
  return game ? `#/replay/${id}` : deadEnd("There is no such game. Its link may be cut short.");
}

function startAfresh(id) {
  if (recall("game") === id) remember("game", null);
  notify("That game can no longer be played here.");
  return "#/";
}

function gameScreen(first, signal) {
  const screen = new GameScreen(first, {
    root: document,
    api,
    words: english,
    signal,
    heading: h("h1", variantName(first.variant)),
    terms,
    ending: (game) => ending(game, signal),
    tools: { newGame: openNewGame, share: openShare },
    offersPeek: true,
    // Looking back at a finished game must not displace the one that Play comes back to.
    onChange: (game) => game.status === "playing" && remember("game", game.id),
    onProblem(problem) {
      if (problem.code === "not_found" || problem.code === "forbidden") redirect(startAfresh(first.id));
      else complain(problem);
    },
    notify: (text) => (text ? notify(text) : clearNotice()),
    narrate,
    openDialog,
  });
  if (first.match_id) screen.element.firstChild.after(raceStrip(first, signal, screen.catchUp));
  return screen.element;
}
