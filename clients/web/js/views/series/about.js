// @ts-check
// A series' terms, with joining and leaving; and for its host, all that can be changed.
import { api } from "../../app/account.js";
import { go, reload } from "../../router.js";
import { fill, h } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { button, confirmFirst, field, form, linkButton, panel, shareField, toggle } from "../../ui/widgets.js";
import { invitationHash } from "./addresses.js";
import { hasStarted, todayIn } from "./calendar.js";
import { seriesView } from "./frame.js";
import { membersPanel } from "./members.js";
import { pickingPanel } from "./picking.js";
import { snippetPanel } from "./snippet.js";
import { isBuiltIn, isHost, summary, termsList } from "./terms.js";

/** @import { Series } from "./frame.js" */

const RANKING =
  "Everyone has one attempt at each deal. Fewer cards left ranks higher, and among wins fewer moves. " +
  "Others’ cards and moves stay secret until a challenge closes.";

export const aboutView = seriesView(async (series, { signal }) => {
  const terms = panel("Terms", h("div.stack", termsList(series), h("p.note", RANKING)));
  const content = isHost(series)
    ? [h("div.halves",
        h("div.stack", invitePanel(series), await membersPanel(series, signal), terms),
        h("div.stack", !series.ended && (await pickingPanel(series)), settingsPanel(series))), snippetPanel(series)]
    : h("div.halves", terms, !isBuiltIn(series) && membershipPanel(series));
  return { tab: "about", lead: summary(series), content };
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
  const link = h("div");
  const show = (/** @type {Series} */ now) => fill(link, shareField("Invite with this link", invitationHash(now)));
  const text = "The old one stops working. Those who have joined stay.";
  const replace = () => confirmFirst({ title: "Replace the link?", text, no: "Keep it", yes: "Replace" }, async () => {
    show(await api.post("/v1/series/{series_id}/invite", { series_id: series.id }));
    notify("There is a new link.");
  });
  show(series);
  const actions = series.invite_only && button("Replace the link", replace);
  return panel("Invitation", h("div.stack", link, h("div.actions", actions)));
}

/** @param {Series} series */
function settingsPanel(series) {
  /**
   * @param {object} body
   * @param {string} news
   */
  async function change(body, news) {
    await api.patch("/v1/series/{series_id}", { series_id: series.id, body });
    await reload();
    notify(news);
  }

  const soonest = hasStarted(series) ? todayIn(series.tz) : series.starts_on;
  const isFinal = series.ends_on !== null && series.ends_on < soonest;
  const lastDay = h("input", { type: "date", name: "ends_on", value: series.ends_on, min: soonest });
  const fields = [
    field("Name", h("input", { name: "name", required: true, value: series.name, autocomplete: "off" })),
    !isFinal && field("Last day, if any", lastDay),
    toggle("public", "Listed", "Show its name to everyone who looks for a series.", series.public),
  ];
  const settings = form(fields, "Save", (/** @type {FormData} */ data) => {
    const end = lastDay.value || null;
    const body = { name: String(data.get("name")).trim(), public: data.has("public") };
    return change(end === series.ends_on ? body : { ...body, ends_on: end }, "Saved.");
  });
  const text = `Its ${hasStarted(series) ? "current" : "first"} challenge is the last, and runs to its close. `
    + "The boards stay. After its last day, this cannot be undone.";
  const end = () => confirmFirst({ title: "End this series?", text, no: "Keep it going", yes: "End it" }, () => {
    return change({ ends_on: soonest }, "No more challenges will follow.");
  });
  const mayEnd = series.ends_on === null || series.ends_on > soonest;
  return panel("Settings", h("div.stack", settings, mayEnd && h("div.actions", button("End the series", end))));
}
