// Beside a replay: the game's terms, whether its record verifies, how well it was played, and its list of moves.
import { api, isMe } from "../app/account.js";
import { variantOf } from "../app/catalogue.js";
import { fill, h } from "../ui/dom.js";
import { explain } from "../ui/notices.js";
import { button, linkButton } from "../ui/widgets.js";
import { SUITS, capital, gameKind, moveName, pileName, rankSign } from "../ui/words.js";
import { CourseChart } from "./course-chart.js";
import { dealHash, gameHash } from "./deals.js";
import { hindsightSummary, luckSummary, remarksOn } from "./judgement.js";
import { challengeHashOf } from "./series/addresses.js";
import { audit, dealName, rulesName, verdict } from "./verdict.js";

const FORMATS = { json: "Record", text: "Text", csv: "CSV" };

export class Review {
  #step = h("p");
  #said = h("div.remarks");
  #onward = button("Next remark", () => this.#seekRemark());
  /** Goes under the cards, so that a remark and its cards are in view together. */
  caption = h("div.caption", this.#step, this.#onward, this.#said);
  #terms = h("p.note");
  #proof = h("div.stack");
  #luck = h("div.stack");
  #hindsight = h("div.stack");
  #moves = h("ol.moves", { "aria-label": "Moves", tabindex: 0 });
  #links = h("div.stack");
  /** The server's `review` and `analysis` of the newest version, and the chart drawn from the first. */
  #found = {};
  #remarks = [];
  /** Of two remarks on one move, the kind whose better move is lit. */
  #chosenKind = null;
  #version = 0;
  #log;
  #seek;

  /** `log` may grow, and `seek(version)` shows a step. */
  constructor(log, seek) {
    this.#log = log;
    this.#seek = seek;
    const findings = h("div.findings", { tabindex: 0 }, this.#terms, this.#proof, this.#luck, this.#hindsight);
    this.element = h("aside.panel.review", { "aria-label": "Review" }, findings, this.#moves, this.#links);
  }

  async update(game) {
    const found = (this.#found = {});
    const read = (what) => api.get(`/v1/games/{game_id}/${what}`, { game_id: game.id });
    const isInPlay = game.status === "playing";
    fill(this.#terms, gameKind(game), " · ", rulesName(game), game.deal && [" · ", dealName(game.deal)]);
    fill(this.#links, links(game));
    for (const part of [this.#proof, this.#luck, this.#hindsight]) fill(part);
    this.#listMoves();

    if (isInPlay || game.sealed) {
      const when = game.sealed ? "its deal is unsealed" : "it ends";
      return fill(this.#proof, h("p.note", `This game is verified and analysed once ${when}.`));
    }
    // Whether hindsight blames the player depends on the review, which may come later.
    const hindsight = h("section.judgement");
    const showHindsight = () => {
      if (found.analysis) fill(hindsight, h("h2", "In hindsight"), hindsightSummary(found.analysis, game, found.review));
      return hindsight;
    };
    await Promise.all([
      this.#load(this.#proof, "Verifying…", async () => verdict(await audit(await read("record")))),
      variantOf(game.variant).has_review && this.#load(this.#luck, "Telling skill from luck…", async () => {
        found.review = await read("review");
        found.chart = new CourseChart(found.review, this.#seek);
        showHindsight();
        return h("section.judgement", h("h2", "Skill and luck"), luckSummary(found.review, game), found.chart.element);
      }),
      this.#load(this.#hindsight, "Looking at every card…", async () => {
        found.analysis = await read("analysis");
        return showHindsight();
      }),
    ]);
  }

  /** The move that should have been played at a version, if there is a remark on the one that was. */
  betterAfter(version) {
    return this.#chosenAfter(version)?.better;
  }

  #chosenAfter(version) {
    const remarks = this.#remarksOn(version + 1);
    return remarks.find(({ kind }) => kind === this.#chosenKind) ?? remarks[0];
  }

  #remarksOn(move) {
    return this.#remarks.filter(({ seq }) => seq === move);
  }

  #choose({ seq, kind }) {
    this.#chosenKind = kind;
    return this.#seek(seq - 1);
  }

  showStep(version) {
    this.#version = version;
    this.#moves.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const item = this.#moves.children[version - 1];
    item?.setAttribute("aria-current", "step");
    // Not scrollIntoView, which on a phone would also scroll the cards off the screen.
    this.#moves.scrollTop = item ? item.offsetTop - this.#moves.clientHeight / 2 : 0;
    this.#found.chart?.showStep(version);
    this.#showCaption();
  }

  /** An answer that comes after the game has moved on is about a game that is no more, and is dropped. */
  async #load(element, waiting, content) {
    const found = this.#found;
    const again = button("Try again", () => this.#load(element, waiting, content));
    fill(element, h("p.note", waiting));
    const shown = await content().catch((error) => h("div.retry", h("p.note", explain(error)), again));
    if (found !== this.#found) return;
    fill(element, shown);
    this.#listMoves();
    this.showStep(this.#version);
  }

  #listMoves() {
    this.#remarks = remarksOn(this.#found);
    const undone = undoneIn(this.#log);
    fill(this.#moves, this.#log.map(({ seq, action }) => {
      const remarks = this.#remarksOn(seq);
      const label = undone.has(seq) ? [h("s", moveLabel(action)), " (undone)"] : moveLabel(action);
      const step = h("button", { tabindex: -1, onclick: () => this.#seek(seq) }, h("small", seq), label);
      return h(["li", ...remarks.map(({ kind }) => kind)].join("."), step, remarks.map((remark) => {
        return h(`button.better.${remark.kind}-note`, { onclick: () => this.#choose(remark) }, remarkLabel(remark));
      }));
    }));
  }

  #showCaption() {
    const [chosen, played] = [this.#chosenAfter(this.#version), this.#log[this.#version - 1]];
    const stops = [...new Set(this.#remarks.map(({ seq }) => seq))];
    const place = chosen && h("small", `Remark ${stops.indexOf(chosen.seq) + 1} of ${stops.length}`);
    if (chosen) fill(this.#step, "Played next: ", moveLabel(chosen.move), place);
    else fill(this.#step, played ? [`${played.seq}. `, moveLabel(played.action)] : "The deal");
    fill(this.#said, this.#remarksOn(this.#version + 1).map((remark) => {
      const control = { "aria-pressed": String(remark === chosen), "data-seq": remark.seq, onclick: () => this.#choose(remark) };
      return h(`button.remark.${remark.kind}-note`, control, remarkLabel(remark));
    }));
    this.#onward.hidden = this.#remarks.length === 0;
  }

  #seekRemark() {
    return this.#choose(this.#remarks.find(({ seq }) => seq > this.#version + 1) ?? this.#remarks[0]);
  }
}

/** The numbers of the moves that were taken back. */
function undoneIn(log) {
  const [standing, undone] = [[], new Set()];
  for (const { seq, action } of log) {
    if (action === "undo") undone.add(standing.pop());
    else standing.push(seq);
  }
  return undone;
}

/** The way to the match or challenge that a game belongs to, if the viewer may know it. */
export function contestLink(game) {
  if (game.match_id) return linkButton("See the match", `#/match/${game.match_id}`);
  return game.series_id && linkButton("See the leaderboard", challengeHashOf(game));
}

function links(game) {
  const file = ([format, label]) => {
    const href = api.url("/v1/games/{game_id}/record", { game_id: game.id, format });
    return h("a.link", { href, target: "_blank", download: `${game.variant}-${game.id}.${format.replace("text", "txt")}` }, label);
  };
  return [
    h("div.actions",
      game.status === "playing" && isMe(game.player) && linkButton("Resume", gameHash(game), "primary"),
      game.deal && linkButton("Play this deal", dealHash(game)),
      contestLink(game)),
    game.deal && h("p.note.downloads", "Download", Object.entries(FORMATS).map(file)),
  ];
}

const remarkLabel = ({ words, better }) => [words, better && [" Better: ", moveLabel(better)]];

function moveLabel(action) {
  const [card, pile] = action.split("-");
  if (!pile) return h("span", capital(action));
  const chip = h("b.chip", { "data-suit": SUITS[card[1]] }, rankSign(card));
  return h("span", { role: "img", "aria-label": moveName(action) }, chip, ` to ${pileName(pile)}`);
}
