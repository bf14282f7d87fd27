// @ts-check
// The elements for other sites' pages. The server gives this module, with all that it imports, as /embed.js.
import { CasualGame } from "./casual-game.js";
import { Challenge } from "./challenge.js";
import { Leaderboard } from "./leaderboard.js";

const ELEMENTS = { "fairdeal-challenge": Challenge, "fairdeal-leaderboard": Leaderboard, "fairdeal-game": CasualGame };

for (const [name, element] of Object.entries(ELEMENTS)) {
  const defined = customElements.get(name);
  // A name cannot be defined again. After an upgrade of the server, the page's elements hand over to these instead.
  if (defined) Object.assign(defined, { successor: element });
  else customElements.define(name, element);
}
