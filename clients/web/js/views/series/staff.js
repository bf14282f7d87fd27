// @ts-check
// Choosing co-hosts, and hiding a name.
import { api, isMe } from "../../app/account.js";
import { reload } from "../../router.js";
import { h } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { button, confirmFirst } from "../../ui/widgets.js";

/** @import { Schemas } from "../../fairdeal/index.js" */
/** @typedef {Schemas["Series"]} Series */
/** @typedef {Schemas["PlayerName"]} Player */

const COHOST = "/v1/series/{series_id}/cohosts/{player_id}";
const HIDDEN_NAME = "/v1/series/{series_id}/members/{player_id}/hidden-name";

/** @type {(series: Series, player: Player) => boolean} */
export const isCohost = (series, player) => series.cohosts.some(({ id }) => id === player.id);

export const memberName = (/** @type {Player} */ { id, name }) => name ?? `Player ${id.slice(0, 5)}`;

/**
 * @param {Series} series
 * @param {Player} player
 */
export function askToAppoint(series, player) {
  const text = [h("bdi", memberName(player)), " can then do all that you can, except end the series, hand it over or choose "
    + "co-hosts. A deal that one of you picks places none of you."];
  confirmFirst({ title: "Make them a co-host?", text, no: "Not now", yes: "Make co-host" }, async () => {
    await api.put(COHOST, { series_id: series.id, player_id: player.id });
    await reload();
    notify("They are a co-host.");
  });
}

/**
 * @param {Series} series
 * @param {Player} player
 */
export function askToDismiss(series, player) {
  const question = isMe(player)
    ? { title: "Step down?", text: "You stay a member. Only the host can make you a co-host again.", yes: "Step down" }
    : { title: "Dismiss this co-host?", text: [h("bdi", memberName(player)), " stays a member."], yes: "Dismiss" };
  confirmFirst({ ...question, no: "Not now" }, async () => {
    await api.delete(COHOST, { series_id: series.id, player_id: player.id });
    await reload();
    notify(isMe(player) ? "You are no longer a co-host." : "They are no longer a co-host.");
  });
}

/**
 * @param {Series} series
 * @param {Player} player
 * @param {boolean} isHidden
 * @param {() => unknown} onChange
 */
export const hideNameButton = (series, player, isHidden, onChange) =>
  button(isHidden ? "Show the name" : "Hide the name", async () => {
    const named = { series_id: series.id, player_id: player.id };
    await (isHidden ? api.delete(HIDDEN_NAME, named) : api.put(HIDDEN_NAME, named));
    await onChange();
    notify(isHidden ? "The name is no longer hidden." : "The name is hidden in this series, whatever they change it to. They are told.");
  });
