// What appears around and over a game: advice, the result, and dialogs.
import { variantOf } from "../app/catalogue.js";
import { go } from "../router.js";
import { h } from "../ui/dom.js";
import { button, confirmFirst, copyField, countdown, linkButton, openDialog, shareField } from "../ui/widgets.js";
import { SUITS, count, gameKind, houseRules } from "../ui/words.js";
import { dealHash, dealLike, gameHash } from "./deals.js";
import { challengeHashOf } from "./series/addresses.js";

const ENDINGS = { won: "You won!", lost: "No moves left", resigned: "You resigned", expired: "Time ran out" };

const KEYS = {
  "Arrows": "Move between cards",
  "1–7": "Go to a column",
  "Enter": "Play the card",
  "Esc": "Put it back",
  "D": "Draw",
  "U": "Undo",
  "H": "Hint",
  "P": "Peek",
  "F": "Finish",
  "N": "New game",
  "?": "These rules",
};

const EXCLUDERS = { host: "the host", admin: "the operator", ban: "a ban", dealer: "your having picked its deal" };

/** What kind of game this is, and how long is left. A match's strip has its own clock. */
export function termsLine(game, signal) {
  const hasClock = game.status === "playing" && game.deadline && !game.match_id;
  const seed = game.deal?.seed && !game.winnable && game.deal.seed.length < 32 ? game.deal.seed : null;
  const terms = [
    gameKind(game),
    hasClock && h("span.time-left", countdown(game.deadline, signal), " left"),
    game.excluded && "not on the board",
    ...houseRules(game),
    game.winnable && "winnable",
    seed && ["seed ", h("bdi", seed)],
  ];
  return h("p.terms", terms.filter(Boolean).map((term, at) => [at > 0 && " · ", term]));
}

export function advice({ board }, actions) {
  if (board.finishing_moves) return [h("p", "The rest plays itself."), button("Finish", actions.finish, "primary")];
  if (!board.stalled) return null;
  return [h("p", "Stalled: no move helps."), button("Give up", actions.resign)];
}

export function outcome(game, actions) {
  const isWon = game.status === "won";
  const moves = count(game.move_count, "move");
  return [
    isWon && confetti(),
    h("section.panel",
      h("h2", ENDINGS[game.status] ?? "Game over"),
      h("p.lead", isWon ? `Cleared in ${moves}.` : `${count(game.score, "card")} left after ${moves}.`),
      game.excluded && exclusion(game.excluded),
      h("div.actions",
        onward(game),
        game.board.can_undo && button("Take back", actions.undo),
        linkButton("Replay", `#/replay/${game.id}`))),
  ];
}

function exclusion({ by, reason }) {
  return h("p.warning", `This attempt is kept off the board by ${EXCLUDERS[by] ?? by}.`, reason && h("small", h("bdi", reason)));
}

function onward(game) {
  if (game.match_id) return linkButton("Back to the match", `#/match/${game.match_id}`, "primary");
  if (game.series_id) return linkButton("See the leaderboard", challengeHashOf(game), "primary");
  return button("Deal again", async () => go(gameHash(await dealLike(game))), "primary");
}

function confetti() {
  const suits = Object.values(SUITS);
  const piece = (_, at) => h("i", { "data-suit": suits[at % 4], "--x": Math.random(), "--wait": Math.random() });
  return h("div.confetti", Array.from({ length: 36 }, piece));
}

export function confirmResign(resign) {
  const text = "It ends here, and the cards that are left are your score.";
  confirmFirst({ title: "Resign this game?", text, no: "Keep playing", yes: "Resign" }, resign);
}

export function openShare(game) {
  openDialog("Share", h("div.stack",
    game.deal
      ? shareField("Let a friend play the same cards", dealHash(game))
      : h("p.lead", "This deal is still sealed. Until it opens, others can follow your score but not see your cards."),
    shareField("Let them watch this game", `#/replay/${game.id}`),
    game.deal?.seed && copyField("Its seed", game.deal.seed),
    game.deal?.pysol && copyField("Its number in PySol", game.deal.pysol)));
}

export function openHelp(game) {
  const { name, rules, options } = variantOf(game.variant);
  const changed = options.filter((option) => game.options[option.name] !== option.default);
  const rewritten = new Map(changed.map(({ replaces, instead }) => [replaces, instead]));
  openDialog(`How to play ${name}`, h("div.stack.rules",
    h("p", [...rewritten].reduce((text, [usual, instead]) => text.replace(usual, instead), rules)),
    h("p.lead", "Tap a card to play it, or drag it. If it can go to several places, tap the one you want."),
    game.mode === "casual"
      ? h("p.lead", "Hint advises from the cards that you can see. Peek asks the solver, which sees the hidden ones too.")
      : h("p.lead", "This game is ranked: no undo, no hints, and it ends with the cards that are left if time runs out."),
    h("dl.keys", Object.entries(KEYS).map(([key, does]) => h("div", h("dt", h("kbd", key)), h("dd", does))))));
}
