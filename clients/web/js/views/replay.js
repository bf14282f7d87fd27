// Stepping through any public game, and watching one that is still in play.
import { api } from "../app/account.js";
import { follow } from "../app/server.js";
import { reload } from "../router.js";
import { Table } from "../table/table.js";
import { fill, h, onKeys } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { complain, narrate } from "../ui/notices.js";
import { keepFresh } from "../ui/refresh.js";
import { nameTag, stat } from "../ui/widgets.js";
import { capital, gameKind, moveName, variantName } from "../ui/words.js";
import { gameState } from "./game-state.js";
import { Review, contestLink } from "./review.js";

// The player of a casual game may take back the move that lost it.
const mayGoOn = (game) => game.status === "playing" || (game.status === "lost" && game.mode === "casual");
// Nobody can move again in the game of a player who has been erased or banned.
const liveState = (game) => (game.player.name === null ? "Unfinished" : "Live");
const numbers = (game) => [stat("Cards left", game.score), stat("Moves", game.move_count)];

export async function replayView({ id, signal }) {
  const readGame = (at) => api.get("/v1/games/{game_id}", { game_id: id, at });
  const readLog = (after) => api.all("/v1/games/{game_id}/moves", { game_id: id, after, limit: 200 });
  let game = await readGame();
  if (!game.board) return sealedScreen(game, signal);

  const log = await readLog();
  log.length = game.version; // It may have grown since the game was read.
  let wanted = game.status === "playing" ? game.version : 0;
  let shown = wanted === game.version ? game : await readGame(wanted);
  const versions = new Map([[game.version, game], [shown.version, shown]]);

  const table = new Table(shown.board);
  const review = new Review(log, (version) => {
    stage.scrollIntoView({ block: "nearest" }); // On a phone the list lies below the cards that it speaks of.
    return seek(version);
  });
  const [stats, state] = [h("dl.stats"), h("span.badge")];
  const slider = h("input", { type: "range", min: 0, "aria-label": "Step" });
  slider.oninput = () => seek(slider.valueAsNumber);
  let isFetching = false;

  /** One request at a time, for the newest wish, however fast the slider is dragged. */
  async function seek(version) {
    wanted = Math.max(0, Math.min(version, log.length));
    slider.value = wanted;
    if (isFetching) return;
    isFetching = true;
    try {
      while (!versions.has(wanted)) {
        const past = await readGame(wanted);
        versions.set(past.version, past);
      }
      const next = versions.get(wanted);
      table.draw(next.board, next.version === shown.version + 1 ? next.board.effects : []);
      shown = next;
      showStep();
      narrate(slider.ariaValueText);
    } catch (error) {
      complain(error);
    } finally {
      isFetching = false;
    }
  }

  function showStep() {
    const entry = log[shown.version - 1];
    Object.assign(slider, { max: log.length, value: wanted });
    slider.ariaValueText = entry ? `${entry.seq} of ${log.length}: ${moveName(entry.action)}` : "The deal";
    fill(stats, numbers(shown));
    fill(state, game.status === "playing" ? liveState(game) : gameState(game));
    table.mark(shown.board.legal_moves.filter(({ move }) => move === review.betterAfter(shown.version)), true);
    review.showStep(shown.version);
  }

  async function catchUp(streamed) {
    if (signal.aborted || streamed.version < game.version) return;
    if (streamed.version === game.version && streamed.sealed === game.sealed) return;
    const wasAtEnd = wanted === log.length;
    // The stream shows what a stranger sees, which for one's own sealed game is no board.
    game = streamed.board ? streamed : await readGame();
    versions.set(game.version, game);
    log.push(...(await readLog(log.length)));
    log.length = game.version;
    review.update(game).then(showStep);
    await seek(wasAtEnd ? log.length : wanted);
  }

  let updates = Promise.resolve();
  watch(game, signal, (streamed) => (updates = updates.then(() => catchUp(streamed)).catch(complain)));

  const steps = {
    first: () => seek(0),
    previous: () => seek(wanted - 1),
    next: () => seek(wanted + 1),
    last: () => seek(log.length),
  };
  const step = (name) => h("button.tool", { "aria-label": capital(name), onclick: steps[name] }, icon(name));
  onKeys({ Home: steps.first, ArrowLeft: steps.previous, ArrowRight: steps.next, End: steps.last }, signal);

  review.update(game).then(showStep);
  showStep();
  const title = h("div", h("h1", `${variantName(game.variant)} replay`), h("p", nameTag(game.player), state));
  const stage = h("div.play",
    h("header.game-bar", title, stats),
    table.element,
    review.caption,
    h("div.transport", step("first"), step("previous"), slider, step("next"), step("last")));
  return h("div.replay", stage, review.element);
}

/** Call `onState` as a game changes, until it can change no more and its deal is unsealed. */
function watch(game, signal, onState) {
  const params = { game_id: game.id };
  if (mayGoOn(game)) {
    const onStreamed = (next) => {
      onState(next);
      if (!mayGoOn(next)) watch(next, signal, onState);
    };
    const isOver = (next) => !mayGoOn(next);
    follow("/v1/games/{game_id}/events", params, { signal, isOver, onState: onStreamed, onGone: reload });
  } else if (game.sealed) {
    // A game's stream ends with the game, which may be long before its match or challenge does.
    const waiting = new AbortController();
    signal.addEventListener("abort", () => waiting.abort());
    keepFresh(async () => {
      const next = await api.get("/v1/games/{game_id}", params);
      if (next.sealed || signal.aborted) return;
      waiting.abort();
      onState(next);
    }, waiting.signal, game.match_id ? 3000 : 30_000);
  }
}

/** Someone else's game on a deal that is still secret: only its progress is public. */
function sealedScreen(first, signal) {
  const stats = h("dl.stats.large");
  const show = (game) => fill(stats, numbers(game), stat("Status", gameState(game)));
  show(first);
  watch(first, signal, (game) => (game.board ? reload() : show(game)));

  const until = first.challenge_id ? "the challenge closes" : first.match_id ? "the match ends" : "the game ends";
  return h("div.page.narrow",
    h("header", h("h1", `${variantName(first.variant)} · ${gameKind(first)}`), h("p.lead", nameTag(first.player))),
    h("section.panel.stack",
      h("div", h("h2", "Sealed for now"), h("p.lead", `The cards and moves stay secret until ${until}.`)),
      stats,
      h("div.actions", contestLink(first))));
}
