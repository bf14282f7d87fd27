// @ts-check
// Every attempt at a challenge, for its host to exclude or put back; and for others, the exclusions once it has closed.
import { api } from "../../app/account.js";
import { serverNow } from "../../app/server.js";
import { h } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { Pager } from "../../ui/pager.js";
import { button, field, form, openDialog, panel } from "../../ui/widgets.js";
import { clock, count, playerName } from "../../ui/words.js";
import { gameState } from "../game-state.js";
import { nameTagAmong } from "../namesakes.js";
import { DAY_MS, DAYS_TO_EXCLUDE } from "./calendar.js";
import { exclusionNote } from "./exclusion-notes.js";
import { csvButton } from "./spreadsheet.js";
import { isHost } from "./terms.js";

/** @import { Schemas } from "../../fairdeal/index.js" */
/** @typedef {Schemas["SeriesAttempt"]} Attempt */

const unbroken = (/** @type {unknown} */ words) => String(words).replaceAll(" ", "\u00a0");

export class Attempts {
  #pager;
  #isHost;
  #mayExclude;
  #onChange;

  /**
   * @param {Schemas["Series"]} series
   * @param {Schemas["Challenge"]} challenge
   * @param {() => Promise<unknown>} onChange
   */
  constructor(series, challenge, onChange) {
    this.#isHost = isHost(series);
    this.#mayExclude = this.#isHost && serverNow() < Date.parse(challenge.closes_at) + DAYS_TO_EXCLUDE * DAY_MS;
    this.#onChange = onChange;
    const named = { series_id: series.id, date: challenge.date, excluded: this.#isHost ? null : true };
    const pager = new Pager({
      load: (query) => api.get("/v1/series/{series_id}/challenges/{date}/games", { ...named, ...query }),
      draw: (rows) => {
        const tag = nameTagAmong(rows);
        return rows.length ? h("ul.rows", rows.map((row) => this.#row(row, tag(row.player)))) : h("p.empty", "None so far.");
      },
      size: 25,
    });
    this.#pager = this.#isHost || challenge.status === "closed" ? pager : null;
    const note = `An attempt can be excluded or put back until ${DAYS_TO_EXCLUDE} days after the close.`;
    const saving = csvButton("/v1/series/{series_id}/challenges/{date}/games", { series_id: series.id, date: challenge.date });
    this.element = this.#isHost
      ? panel("Every attempt", h("div.stack", pager.element, h("p.note", note), h("div.actions", saving)))
      : panel("Exclusions", pager.element);
    this.element.hidden = true;
  }

  async refresh() {
    await this.#pager?.refresh();
    this.element.hidden = !this.#isHost && !this.#pager?.items.length;
  }

  /**
   * @param {Attempt} attempt
   * @param {Element} name
   */
  #row(attempt, name) {
    const { game_id: id, status, score, rank, excluded, elapsed_ms: elapsed, median_move_ms: pace } = attempt;
    const facts = [
      rank !== null && `Rank ${rank}`,
      status === "won" ? "Won" : `${status === "lost" ? "Played out" : gameState(attempt)}, ${score} left`,
      count(attempt.move_count, "move"),
      elapsed !== null && clock(elapsed),
      pace !== null && `${(pace / 1000).toFixed(1)} s a move`,
    ];
    const about = h("div",
      h("a", { href: `#/replay/${id}` }, name),
      h("small", facts.filter(Boolean).map(unbroken).join(" · ")),
      excluded && h("small", exclusionNote(excluded)));
    return h("li", h("div", about, this.#mayExclude && this.#action(attempt)));
  }

  /** @param {Attempt} attempt */
  #action(attempt) {
    if (attempt.excluded && attempt.excluded.by !== "host") return null;
    const element = attempt.excluded
      ? button("Put back", () => this.#putBack(attempt))
      : button("Exclude", () => this.#askWhy(attempt));
    element.dataset.game = attempt.game_id;
    return element;
  }

  /** @param {Attempt} attempt */
  #askWhy(attempt) {
    const reason = h("input", { name: "reason", required: true, autocomplete: "off" });
    /** @param {FormData} data */
    const exclude = async (data) => {
      const body = { reason: String(data.get("reason")).trim() };
      await api.put("/v1/games/{game_id}/exclusion", { game_id: attempt.game_id, body });
      dialog.close();
      await this.#changed(attempt, "The attempt is off the board.");
    };
    const warning = h("p.lead",
      h("bdi", playerName(attempt.player)),
      " leaves this leaderboard, and sees your reason at once. Others see it after the close. It is kept for good.");
    const dialog = openDialog("Exclude this attempt?", form([warning, field("Reason", reason)], "Exclude", exclude));
  }

  /** @param {Attempt} attempt */
  async #putBack(attempt) {
    await api.delete("/v1/games/{game_id}/exclusion", { game_id: attempt.game_id });
    // A player's exclusion for a week or a month outlasts this.
    const { excluded } = await api.get("/v1/games/{game_id}", { game_id: attempt.game_id });
    const isForPeriod = excluded !== null;
    await this.#changed(attempt, isForPeriod ? "Its player is excluded for the period. Undo that under Manage." : "The attempt counts again.");
  }

  /**
   * @param {Attempt} attempt
   * @param {string} news
   */
  async #changed(attempt, news) {
    notify(news);
    await this.#onChange();
    this.element.querySelector(`[data-game="${attempt.game_id}"]`)?.focus();
  }
}
