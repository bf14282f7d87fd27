// @ts-check
// The elements for other sites' pages. The server gives this module, with all that it imports, as /embed.js.
import { CasualGame } from "./casual-game.js";
import { Challenge } from "./challenge.js";
import { Leaderboard } from "./leaderboard.js";

const ELEMENTS = { "fairdeal-challenge": Challenge, "fairdeal-leaderboard": Leaderboard, "fairdeal-game": CasualGame };

for (const [name, element] of Object.entries(ELEMENTS)) {
  if (!customElements.get(name)) customElements.define(name, element); // A page may hold the snippet twice.
}
