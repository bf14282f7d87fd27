// @ts-check
// Checking, in the player's own browser, that their games are in a closed table and add up to their rank.
import { fingerprint, NotVerified, Problem, verifyPlace } from "../fairdeal/index.js";
import { button } from "../table/panels.js";
import { fill, h } from "../ui/dom.js";
import { canVerify } from "./last-shuffle.js";

/** @import { Host } from "./results.js" */

/**
 * @param {Host} host
 * @param {string} series_id
 * @param {import("../fairdeal/index.js").Schemas["SeriesStandingPage"]} table As everyone is shown it.
 */
export function openPlaceCheck(host, series_id, { period }) {
  const { api, words, look } = host;
  const say = (/** @type {string} */ what) => h("p", words.pick("proof", what));
  const verdict = h("div.stack", { role: "status" });
  host.openDialog(words.pick("proof", "check"), h("div.stack", h("p.lead", words.date(period)), verdict));

  async function check() {
    if (!(await canVerify())) return say("unable");
    const results = await host.results(series_id, period);
    if (!results?.row) return say("none");
    const player_id = results.player.id;
    const [keys, proof] = await Promise.all([
      look("/v1/keys", {}),
      api.file("/v1/series/{series_id}/results/{player_id}/proof", { series_id, player_id, period }),
    ]);
    // The root is read without a token, so the server cannot give this player a table of their own.
    const { root } = await look("/v1/series/{series_id}/standings", { series_id, period, limit: 1 });
    if (!root) throw new Problem(503, { code: "busy" });
    const played = results.items.map(({ game_id }) => game_id);
    const kept = api.attempts.all().filter(({ game_id }) => game_id && played.includes(game_id));
    const { place, row } = await verifyPlace(proof, keys, { kept, root });
    const isAsAsked = place.series_id === series_id && place.period === period && row.player_id === player_id;
    if (!isAsAsked) throw new NotVerified("broken_chain", "The proof is of another place.");
    return [
      h("h3", "✓ ", words.say("place", { rank: row.rank, count: place.rows })),
      say("good"),
      h("p", h("small", words.pick("proof", "fingerprint")), h("code", fingerprint(place.root))),
    ];
  }

  async function run() {
    fill(verdict, say("checking"));
    try {
      fill(verdict, await check());
    } catch (error) {
      if (error instanceof NotVerified) return fill(verdict, say("bad"), h("small", { lang: "en" }, error.message));
      if (!(error instanceof Problem) && Object(error).name !== "Unreachable") reportError(error);
      fill(verdict, h("p", words.refusal(error)), button(words.say("tryAgain"), run));
    }
  }

  run();
}
