// @ts-check
// A series' terms, with joining and leaving; and for its host, all that can be changed.
import { api } from "../../app/account.js";
import { go, reload } from "../../router.js";
import { h } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { button, confirmFirst, linkButton, panel, shareField } from "../../ui/widgets.js";
import { activityPanel } from "./activity.js";
import { invitationHash } from "./addresses.js";
import { hasStarted } from "./calendar.js";
import { seriesView } from "./frame.js";
import { membersPanels } from "./members.js";
import { pickingPanel } from "./picking.js";
import { settingsPanel } from "./settings.js";
import { snippetPanel } from "./snippet.js";
import { isBuiltIn, isHost, isRemoved, summary, termsList } from "./terms.js";
import { webhooksPanel } from "./webhooks.js";

/** @import { Series } from "./frame.js" */

const RANKING =
  "Everyone has one attempt at each deal. Fewer cards left ranks higher, and among wins fewer moves. " +
  "Others’ cards and moves stay secret until a challenge closes.";

export const aboutView = seriesView(async (series, { signal }) => {
  const terms = panel("Terms", h("div.stack", termsList(series), h("p.note", RANKING)));
  const page = { tab: "about", lead: summary(series) };
  if (!isHost(series)) {
    return { ...page, content: h("div.halves", terms, !isBuiltIn(series) && !isRemoved(series) && membershipPanel(series)) };
  }
  const [members, picking, webhooks] = await Promise.all([
    membersPanels(series, signal),
    !series.ended && !series.own_shuffle && pickingPanel(series),
    webhooksPanel(series, signal),
  ]);
  const controls = h("div.halves",
    h("div.stack", invitePanel(series), members, terms),
    h("div.stack", hasStarted(series) && activityPanel(series), picking, settingsPanel(series), webhooks));
  return { ...page, content: [controls, snippetPanel(series)] };
});

/** @param {Series} series */
function membershipPanel(series) {
  const link = invitationHash(series);
  const text = `Your results stay on its boards.${series.invite_only ? " You need an invitation to come back." : ""}`;
  const leave = () => confirmFirst({ title: "Leave this series?", text, no: "Stay", yes: "Leave" }, async () => {
    await api.post("/v1/series/{series_id}/leave", { series_id: series.id });
    go("#/series");
  });
  return panel("Membership",
    h("div.stack",
      h("p.lead", series.joined ? "You are a member, so it is listed beside your dailies." : "Join, or just play."),
      !series.invite_only && shareField("Invite others with this link", link),
      h("div.actions", series.joined ? button("Leave", leave) : linkButton("Join", link, "primary"))));
}

/** @param {Series} series */
function invitePanel(series) {
  const text = "The old link stops working, and a snippet that you have published will admit no new reader until you "
    + "paste it anew. Those who have joined stay.";
  const replace = () => confirmFirst({ title: "Replace the link?", text, no: "Keep it", yes: "Replace" }, async () => {
    await api.post("/v1/series/{series_id}/invite", { series_id: series.id });
    await reload();
    notify("There is a new link, and a new snippet.");
  });
  const actions = series.invite_only && button("Replace the link", replace);
  return panel("Invitation", h("div.stack", shareField("Invite with this link", invitationHash(series)), h("div.actions", actions)));
}
