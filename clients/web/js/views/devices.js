// @ts-check
// Where the player is signed in, and signing one of those devices out.
import { api } from "../app/account.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { Pager } from "../ui/pager.js";
import { keepFresh } from "../ui/refresh.js";
import { button, confirmFirst, panel } from "../ui/widgets.js";
import { moment } from "../ui/words.js";

/** @param {AbortSignal} signal */
export async function devicesPanel(signal) {
  const pager = new Pager({ load: (query) => api.get("/v1/me/tokens", query), draw: (tokens) => h("ul.rows", tokens.map(row)) });

  /** @param {import("../fairdeal/index.js").Schemas["Token"]} token */
  function row({ id, label, created_at: since, current }) {
    const name = () => h("bdi", label ?? "An unnamed device");
    const text = [name(), " can no longer play as you, nor can a key that was saved there. A new code signs it in again."];
    const signOut = () => confirmFirst({ title: "Sign this device out?", text, no: "Keep it", yes: "Sign out" }, async () => {
      await api.delete("/v1/me/tokens/{token_id}", { token_id: id });
      await pager.refresh();
      notify("That device is signed out.");
    });
    return h("li", { "data-token": id }, h("div",
      h("div", name(), h("small", `Since ${moment(since)}`)),
      current ? h("span.badge", "This one") : button("Sign out", signOut)));
  }

  await pager.refresh();
  keepFresh(() => pager.refresh(), signal);
  return panel("Your devices", pager.element);
}
