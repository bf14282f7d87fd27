// @ts-check
// A player's games: when each was played, against whom, and how it ended.
import { api, isMe } from "../app/account.js";
import { h } from "../ui/dom.js";
import { Pager } from "../ui/pager.js";
import { count, gameKind, moment, playerName, variantName } from "../ui/words.js";
import { gameHash } from "./deals.js";
import { gameState } from "./game-state.js";
import { isOver, resultOf } from "./standings.js";

/** @import { Schemas } from "../fairdeal/index.js" */
/** @typedef {{before: string, name: string, after?: string, result?: [string, string]}} Occasion */

/** @param {string} playerId */
export async function gameList(playerId) {
  /** @type {Map<string, Promise<Occasion | null>>} By the id of a match or a series, which many games may share. */
  const occasions = new Map();

  /** @param {Schemas["Game"]} game */
  async function withOccasion(game) {
    const id = game.match_id ?? (game.challenge_date ? null : game.series_id);
    // A row is still worth showing without it.
    if (id && !occasions.has(id)) occasions.set(id, (game.match_id ? opponents(id) : seriesName(id)).catch(() => null));
    return { game, occasion: id ? await occasions.get(id) : null };
  }

  const pager = new Pager({
    async load(query) {
      const { items, next } = await api.get("/v1/players/{player_id}/games", { player_id: playerId, ...query });
      return { items: await Promise.all(items.map(withOccasion)), next };
    },
    draw: (rows) => (rows.length ? h("ul.rows", rows.map(gameRow)) : h("p.empty", "None yet.")),
  });
  await pager.refresh();
  return pager.element;
}

/** @param {string} id */
async function opponents(id) {
  const match = await api.get("/v1/matches/{match_id}", { match_id: id });
  const [first, ...others] = match.standings.filter(({ player }) => !isMe(player));
  const after = others.length > 0 ? ` and ${count(others.length, "other")}` : "";
  return { before: " against ", name: playerName(first.player), after, result: matchResult(match) };
}

/**
 * A round with cards left can be part of a win, so it is the match that has the result.
 * @param {Schemas["Match"]} match
 * @returns {[string, string]}
 */
function matchResult(match) {
  if (!isOver(match)) return ["Match in play", "playing"];
  const [words, style] = resultOf(match);
  return [/^(Won|Lost|Tied)$/.test(words) ? `Match ${words.toLowerCase()}` : words, style];
}

/** @param {string} id */
async function seriesName(id) {
  return { before: " in ", name: (await api.get("/v1/series/{series_id}", { series_id: id })).name };
}

/** @param {{game: Schemas["Game"], occasion?: Occasion | null}} row */
function gameRow({ game, occasion }) {
  const where = occasion && [occasion.before, h("bdi", occasion.name), occasion.after];
  const [state, style] = (game.status !== "playing" && occasion?.result) || [gameState(game), game.status];
  return h("li",
    h("a",
      { href: game.status === "playing" ? gameHash(game) : `#/replay/${game.id}` },
      h("span",
        variantName(game.variant), where,
        h("small", `${moment(game.created_at)} · ${gameKind(game)}`)),
      h("span.result",
        h(`span.badge.${style}`, game.excluded ? "Excluded" : state),
        h("small", game.status === "won" ? count(game.move_count, "move") : `${count(game.score, "card")} left`))));
}
