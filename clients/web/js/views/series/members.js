// @ts-check
// A series' members, for its host.
import { api, isMe } from "../../app/account.js";
import { reload } from "../../router.js";
import { h } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { Pager } from "../../ui/pager.js";
import { keepFresh } from "../../ui/refresh.js";
import { button, confirmFirst, form, openDialog, panel, toggle } from "../../ui/widgets.js";
import { count, dateName } from "../../ui/words.js";
import { nameTagAmong } from "../namesakes.js";
import { luckButton } from "./luck.js";
import { changeablePeriods, PeriodExclusions } from "./period-exclusions.js";
import { challengesAhead } from "./picking.js";
import { askToAppoint, askToDismiss, hideNameButton, isCohost, memberName } from "./staff.js";
import { isMainHost } from "./terms.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

const MEMBER = "/v1/series/{series_id}/members/{player_id}";

/**
 * @param {Schemas["Series"]} series
 * @param {AbortSignal} signal
 */
export async function membersPanels(series, signal) {
  const exclusions = new PeriodExclusions(series, "all");
  const pager = new Pager({
    load: (query) => api.get("/v1/series/{series_id}/members", { series_id: series.id, ...query }),
    draw(rows) {
      const tag = nameTagAmong(rows);
      return rows.length ? h("ul.rows", rows.map((member) => row(member, tag(member.player)))) : h("p.empty", "Nobody has joined yet.");
    },
  });

  /**
   * @param {Schemas["Member"]} member
   * @param {Element} name
   */
  function row(member, name) {
    const { player } = member;
    const since = member.removed ? "Removed" : `${member.accepted ? "Joined" : "Admitted"} ${dateName(member.joined_at)}`;
    const about = h("div", name, h("small", isCohost(series, player) ? "Co-host" : since, member.name_hidden && " · name hidden"));
    if (player.id === series.host_id) return h("li", h("div", about, h("span.badge", "Host")));
    if (isMe(player)) return h("li", h("div", about, button("Step down", () => askToDismiss(series, player))));
    const action = member.removed ? button("Admit again", () => admit(member)) : button("Manage", () => manage(member));
    action.dataset.player = member.player.id;
    const actions = h("div.actions", luckButton(series, member.player), action);
    return h("li", h("div", about, actions));
  }

  /**
   * @param {Schemas["PlayerName"]} player
   * @param {string} news
   */
  async function changed(player, news) {
    notify(news);
    await pager.refresh();
    pager.element.querySelector(`[data-player="${player.id}"]`)?.focus();
  }

  /** @param {Schemas["Member"]} member */
  async function admit({ player }) {
    await api.put(MEMBER, { series_id: series.id, player_id: player.id });
    await changed(player, "They are a member again.");
  }

  /** @param {Schemas["Member"]} member */
  function manage({ player, accepted, name_hidden: isHidden }) {
    /** @type {(label: string, ask: () => unknown) => Element} Its question takes this dialog's place. */
    const choice = (label, ask) => button(label, async () => {
      await ask();
      dialog.close();
    });
    const mayAppoint = accepted && isMainHost(series);
    const dialog = openDialog(memberName(player),
      h("p.lead", "Player id: ", h("code.seed", player.id)),
      h("div.actions",
        mayAppoint && choice("Make host", () => askToHandOver(series, player)),
        mayAppoint && (isCohost(series, player)
          ? choice("Dismiss as co-host", () => askToDismiss(series, player))
          : choice("Make co-host", () => askToAppoint(series, player))),
        hideNameButton(series, player, isHidden, () => {
          dialog.close();
          return pager.refresh();
        }),
        changeablePeriods(series).length > 0 && choice("Exclude", () => exclusions.ask(player)),
        (isMainHost(series) || !isCohost(series, player)) && choice("Remove", () => askToRemove(series, player, () => changed(player, "They are out until you admit them again.")))));
  }

  await Promise.all([pager.refresh(), exclusions.refresh()]);
  keepFresh(() => pager.refresh(), signal);
  return [panel("Members", pager.element), exclusions.element];
}

/**
 * @param {Schemas["Series"]} series
 * @param {Schemas["PlayerName"]} player
 * @param {() => unknown} onRemoved
 */
async function askToRemove(series, player, onRemoved) {
  const { items } = await api.get("/v1/players/{player_id}/challenges", { player_id: player.id, series: series.id, limit: 1 });
  const begun = items.find(({ status }) => status === "playing");
  const fields = [
    h("p.lead", h("bdi", memberName(player)), " can start no attempt until you admit them again. Their results stay on the boards.",
      begun && " They can still finish the attempt that they have begun, and it counts unless you exclude it."),
    begun && toggle("exclude", "Exclude that attempt", "They are told that it is because they were removed.", true),
  ];
  const dialog = openDialog("Remove this member?", form(fields, "Remove", async (/** @type {FormData} */ data) => {
    await api.delete(MEMBER, { series_id: series.id, player_id: player.id });
    if (begun && data.has("exclude")) {
      await api.put("/v1/games/{game_id}/exclusion", { game_id: begun.game_id, body: { reason: "Removed from the series" } });
    }
    dialog.close();
    await onRemoved();
  }));
}

/**
 * @param {Schemas["Series"]} series
 * @param {Schemas["PlayerName"]} player
 */
async function askToHandOver(series, player) {
  const picked = (await challengesAhead(series)).filter((each) => each.dealt_by_me && each.status !== "closed").length;
  const text = [
    h("bdi", memberName(player)), " becomes its host. Only they can give it back. Any webhooks of yours end.",
    picked > 0 && ` You still cannot be placed in the ${count(picked, "challenge")} that you picked a deal for.`,
  ];
  confirmFirst({ title: "Hand over the series?", text, no: "Keep it", yes: "Hand over" }, async () => {
    await api.patch("/v1/series/{series_id}", { series_id: series.id, body: { host_id: player.id } });
    await reload();
    notify("The series has a new host.");
  });
}
