// @ts-check
// A series' members, for its host.
import { api, isMe } from "../../app/account.js";
import { reload } from "../../router.js";
import { h } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { Pager } from "../../ui/pager.js";
import { keepFresh } from "../../ui/refresh.js";
import { button, confirmFirst, nameTag, openDialog, panel } from "../../ui/widgets.js";
import { dateName, playerName } from "../../ui/words.js";
import { luckButton } from "./luck.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

const MEMBER = "/v1/series/{series_id}/members/{player_id}";

/**
 * @param {Schemas["Series"]} series
 * @param {AbortSignal} signal
 */
export async function membersPanel(series, signal) {
  const pager = new Pager({
    load: (query) => api.get("/v1/series/{series_id}/members", { series_id: series.id, ...query }),
    draw: (rows) => (rows.length ? h("ul.rows", rows.map(row)) : h("p.empty", "Nobody has joined yet.")),
  });

  /** @param {Schemas["Member"]} member */
  function row(member) {
    const standing = member.removed ? "Removed" : `Joined ${dateName(member.joined_at)}`;
    const about = h("div", nameTag(member.player), h("small", standing));
    const action = member.removed ? button("Admit again", () => admit(member)) : button("Manage", () => manage(member));
    action.dataset.player = member.player.id;
    const actions = h("div.actions", luckButton(series, member.player), action);
    return h("li", h("div", about, isMe(member.player) ? h("span.badge", "Host") : actions));
  }

  /**
   * @param {Schemas["Member"]} member
   * @param {string} news
   */
  async function changed({ player }, news) {
    notify(news);
    await pager.refresh();
    pager.element.querySelector(`[data-player="${player.id}"]`)?.focus();
  }

  /** @param {Schemas["Member"]} member */
  async function admit(member) {
    await api.put(MEMBER, { series_id: series.id, player_id: member.player.id });
    await changed(member, "They are a member again.");
  }

  /** @param {Schemas["Member"]} member */
  function manage(member) {
    const named = { series_id: series.id, player_id: member.player.id };
    const remove = async () => {
      await api.delete(MEMBER, named);
      dialog.close();
      await changed(member, "They are out until you admit them again.");
    };
    const handOver = () => {
      dialog.close();
      const text = [h("bdi", playerName(member.player)), " becomes its host. Only they can give it back."];
      confirmFirst({ title: "Hand over the series?", text, no: "Keep it", yes: "Hand over" }, async () => {
        await api.patch("/v1/series/{series_id}", { series_id: series.id, body: { host_id: member.player.id } });
        await reload();
        notify("The series has a new host.");
      });
    };
    const dialog = openDialog(playerName(member.player),
      h("p.lead", "A member who is removed cannot play or join again until you admit them. Their results stay."),
      h("div.actions", button("Make host", handOver), button("Remove", remove)));
  }

  await pager.refresh();
  keepFresh(() => pager.refresh(), signal);
  return panel("Members", pager.element);
}
