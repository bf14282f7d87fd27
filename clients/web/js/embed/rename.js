// @ts-check
// Choosing the name that stands on the leaderboard, in place of the one that the server made up.
import { Problem } from "../fairdeal/errors.js";
import { h } from "../ui/dom.js";
import { reader } from "./reader.js";

/**
 * @param {import("./element.js").FairdealElement} element
 * @param {string | null} name
 */
export function renameButton(element, name) {
  const { words } = element;
  const input = h("input", { value: name, required: true, autocomplete: "nickname" });

  function open() {
    const refusal = h("p", { role: "alert" });
    /** @param {Event} event */
    async function onsubmit(event) {
      event.preventDefault();
      try {
        await reader.patch("/v1/me", { body: { name: input.value.trim() } });
        dialog.close();
        reader.tell("played");
      } catch (error) {
        const isOfTheName = error instanceof Problem && (error.status === 403 || error.status === 422);
        refusal.textContent = isOfTheName ? words.say("badName") : element.explain(error);
      }
    }
    const fields = [h("label.field", h("span", words.say("publicName")), input), refusal];
    const dialog = element.openDialog(words.say("changeName"),
      h("form.stack", { onsubmit }, fields, h("button.button.primary", words.say("save"))));
  }

  return h("button.button.plain", { part: "rename", onclick: open }, words.say("changeName"));
}
