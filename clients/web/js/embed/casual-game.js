// @ts-check
// <fairdeal-game>: a casual game, with undo and hints.
import { Problem } from "../fairdeal/errors.js";
import { h } from "../ui/dom.js";
import { GameElement } from "./game-element.js";
import { reader, store } from "./reader.js";

/** @import { Schemas } from "../fairdeal/index.js" */

export class CasualGame extends GameElement {
  static observedAttributes = [...super.observedAttributes, "variant", "seed", "difficulty"];

  /** A seed leaves the server nothing to pick. */
  get #request() {
    const [variant, difficulty] = ["variant", "difficulty"].map((name) => this.getAttribute(name)?.trim().toLowerCase());
    const seed = this.getAttribute("seed");
    const cards = seed ? { deal: { seed } } : { difficulty: difficulty || null };
    return /** @type {Schemas["NewGame"]} */ ({ variant: variant || "golf", ...cards });
  }

  /** Elements with the same attributes resume the same game. */
  get #storedAs() {
    return `game:${JSON.stringify(this.#request)}`;
  }

  /** @param {AbortSignal} signal */
  async read(signal) {
    const game_id = store.recall(this.#storedAs);
    const playerId = game_id && (await reader.playerId());
    if (!game_id || !playerId) return null;
    const game = await reader.get("/v1/games/{game_id}", { game_id }, { signal }).catch((error) => {
      if (!(error instanceof Problem)) throw error; // Otherwise it is gone, and another can be dealt.
    });
    return game?.player.id === playerId && game.status === "playing" ? game : null;
  }

  /** @type {(game: Schemas["Game"] | null, signal: AbortSignal) => Promise<void> | void} */
  show(game, signal) {
    if (game) return this.showGame(game, signal);
    const terms = { variant: this.#request.variant, options: {}, mode: "casual" };
    const title = this.words.say("solitaire", { game: this.words.pick("variants", terms.variant) });
    this.showCover({ title, subtitle: this.#level(), content: h("p", `${this.words.say("aim")} ${this.words.say("casual")}`), terms });
  }

  #level() {
    const { difficulty } = this.#request;
    return difficulty ? this.words.pick("difficulties", difficulty) : "";
  }

  async start() {
    const game = await reader.post("/v1/games", { body: this.#request });
    store.remember(this.#storedAs, game.id);
    return game;
  }

  /** @type {GameElement["extras"]} */
  extras({ variant }) {
    const again = () => this.play();
    return {
      title: this.words.pick("variants", variant),
      terms: () => [this.#level()],
      ending: () => ({ actions: h("button.button.primary", { onclick: again }, this.words.say("dealAgain")) }),
      tools: {},
    };
  }
}
