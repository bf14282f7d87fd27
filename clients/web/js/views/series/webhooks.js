// @ts-check
// The addresses to which the server posts a series' events, for its host.
import { api } from "../../app/account.js";
import { fill, h } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { keepFresh } from "../../ui/refresh.js";
import { button, confirmFirst, copyField, field, form, openDialog, panel, toggle } from "../../ui/widgets.js";

/** @import { Schemas } from "../../fairdeal/index.js" */
/** @typedef {Schemas["Webhook"]} Webhook */

const WEBHOOKS = "/v1/series/{series_id}/webhooks";
const EVENTS = /** @type {const} */ ({
  "attempt.finished": "An attempt ends",
  "attempt.excluded": "An attempt is excluded",
  "attempt.restored": "An attempt is put back",
  "challenge.certified": "A challenge has its winners",
  "table.closed": "A week or month has its winners",
});
const PURPOSE = "A webhook tells your own site when a game ends or a day has its winners.";
const NONE_ALLOWED = "This server’s operator allows no address for webhooks. "
  + "Ask them to add your site’s host name to FAIRDEAL_WEBHOOK_HOSTS.";

/**
 * @param {Schemas["Series"]} series
 * @param {AbortSignal} signal
 */
export async function webhooksPanel(series, signal) {
  const content = h("div.stack", { tabindex: -1 });
  /** @type {Map<string, Schemas["WebhookTest"]>} How each one's last test fared, which the server does not keep. */
  const tests = new Map();

  async function refresh() {
    const { items, allowed_hosts: hosts } = await api.get(WEBHOOKS, { series_id: series.id });
    fill(content,
      h("p.note", PURPOSE),
      items.length > 0 && h("ul.rows.webhooks", items.map(row)),
      hosts.length > 0
        ? h("div.actions", button("Add a webhook", () => askForAddress(series, hosts, refresh)))
        : h("p.warning", NONE_ALLOWED));
  }

  /** @param {Webhook} webhook */
  function row({ id, url, types, status, last_error: error }) {
    const named = { series_id: series.id, webhook_id: id };
    const test = async () => {
      const result = await api.post(`${WEBHOOKS}/{webhook_id}/test`, named);
      tests.set(id, result);
      notify(testText(result));
      await refresh();
    };
    const resume = async () => {
      await api.post(`${WEBHOOKS}/{webhook_id}/resume`, named);
      tests.delete(id);
      notify("It goes on from where it stopped.");
      await refresh();
    };
    const text = "Events that it has not been sent yet will never be. A new webhook gets a new secret.";
    const remove = () => confirmFirst({ title: "Remove this webhook?", text, no: "Keep it", yes: "Remove" }, async () => {
      await api.delete(`${WEBHOOKS}/{webhook_id}`, named);
      await refresh();
    });
    const tested = tests.get(id);
    const state = status === "paused" ? "Paused" : error ? "Failing" : tested?.error ? "Test failed" : "Active";
    return h("li", { "data-webhook": id },
      h("div",
        h("div",
          h("bdi", url), " ", h(state === "Active" ? "span.badge.won" : "span.badge.waiting", state),
          h("small", types?.join(", ") ?? "Every event"),
          error && h("small", h("span.exclusion", "Last error: ", error)),
          tested && h("small", h(tested.error ? "span.exclusion" : "span", testText(tested)))),
        h("div.actions",
          button("Test", test),
          (state === "Paused" || error) && button(state === "Paused" ? "Resume" : "Retry now", resume),
          button("Remove", remove))));
  }

  await refresh();
  keepFresh(refresh, signal);
  return panel("Webhooks", content);
}

/**
 * @param {Schemas["Series"]} series
 * @param {string[]} hosts
 * @param {() => Promise<void>} onAdded
 */
function askForAddress(series, hosts, onAdded) {
  const url = h("input", { type: "url", name: "url", required: true, autocomplete: "off", placeholder: `https://${hosts[0]}/` });
  const fields = [
    field("Address", url),
    h("p.note.seed", `The operator allows addresses at ${hosts.join(", ")}.`),
    Object.entries(EVENTS).map(([type, words]) => toggle(type, words, type, true)),
  ];
  const all = /** @type {(keyof typeof EVENTS)[]} */ (Object.keys(EVENTS));
  const adding = form(fields, "Add", async (/** @type {FormData} */ data) => {
    const types = all.filter((type) => data.has(type));
    const body = { url: url.value.trim(), types: types.length < all.length ? types : null };
    const { secret } = await api.post(WEBHOOKS, { series_id: series.id, body });
    dialog.close();
    showSecret(secret);
    await onAdded();
  });
  adding.onchange = () => {
    const boxes = [...adding.querySelectorAll("[type=checkbox]")];
    boxes[0].setCustomValidity(boxes.some((box) => box.checked) ? "" : "Choose at least one event.");
  };
  const dialog = openDialog("Add a webhook", adding);
}

/** @param {Schemas["WebhookTest"]} test */
const testText = ({ status, error }) => (error ? `The test failed. ${error}` : `The test arrived, and got the answer ${status}.`);

/** @param {string} secret */
function showSecret(secret) {
  const lead = "Your site checks each event’s signature with it. Copy it now, since it is never shown again.";
  const done = h("div.actions", button("Done", () => dialog.close(), "primary"));
  const dialog = openDialog("The webhook’s secret", h("div.stack", h("p.lead", lead), copyField("Secret", secret)), done);
  dialog.setAttribute("closedby", "closerequest"); // A stray tap beside it would lose the secret.
}
