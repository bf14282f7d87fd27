// @ts-check
// Telling apart players who have one name.
import { h } from "../ui/dom.js";
import { nameTag } from "../ui/widgets.js";
import { playerName } from "../ui/words.js";

/** @typedef {{id: string, name: string | null}} Player */

const ID_SHOWN = 5;

const looksOf = (/** @type {Player} */ player) => playerName(player).normalize("NFKC").toLowerCase();

/**
 * Gives a `nameTag` that adds the start of a player's id if another in the list has their name, or if it is not shown.
 * A series does not say whether a missing name was hidden or erased.
 * @param {{player: Player}[]} rows
 */
export function nameTagAmong(rows) {
  /** @type {Map<string, Set<string>>} */
  const holders = new Map();
  for (const { player } of rows) holders.set(looksOf(player), new Set(holders.get(looksOf(player))).add(player.id));
  return (/** @type {Player} */ player) => {
    const tag = nameTag({ ...player, name: player.name ?? "Player" });
    const isShared = player.name === null || (holders.get(looksOf(player))?.size ?? 0) > 1;
    if (isShared) tag.firstChild.after(h("code.player-id", { title: `Player ${player.id}` }, player.id.slice(0, ID_SHOWN)));
    return tag;
  };
}
