// Hosting a match, and finding one.
import { get, post, session } from "../api/session.js";
import { go } from "../router.js";
import { h } from "../ui/dom.js";
import { field, form, panel, toggle } from "../ui/widgets.js";
import { capital, count, duration, playerName, variantName } from "../ui/words.js";
import { readRules, rulesFields } from "./new-game.js";

const TIME_LIMITS_S = [300, 600, 1800, 3600, 86_400];

export async function lobbyView({ signal }) {
  const open = await get("/v1/matches?limit=20");
  const mine = session.player ? (await get(`/v1/players/${session.player.id}/matches?limit=6`)).items : [];
  const others = open.items.filter((match) => !mine.some(({ id }) => id === match.id));
  return h("div.page",
    h("header", h("h1", "Matches"), h("p.lead", "Race friends on the same deals. The fewest cards left wins.")),
    h("div.halves",
      panel("Host a match", hostForm(signal)),
      h("div.stack",
        panel("Open to all", others.length ? matchList(others) : h("p.empty", "Nobody is waiting just now.")),
        mine.length > 0 && panel("Your matches", matchList(mine)))));
}

function hostForm(signal) {
  const number = (name, min, max, value) => h("input", { type: "number", required: true, name, min, max, value });
  const limits = TIME_LIMITS_S.map((value) => h("option", { value, selected: value === 1800 }, duration(value)));
  const fields = [
    rulesFields(),
    toggle("winnable", "Winnable", "Only deals that the solver has won.", true),
    toggle("public", "Public", "List it for anyone to join."),
    h("div.fields",
      field("Rounds", number("rounds", 1, 18, 1)),
      field("Seats", number("max_players", 2, 64, 8)),
      field("Time limit", h("select", { name: "time_limit_s" }, limits))),
  ];
  return form(fields, "Create match", async (data) => {
    const numbers = ["rounds", "max_players", "time_limit_s"].map((name) => [name, Number(data.get(name))]);
    const flags = ["winnable", "public"].map((name) => [name, data.has(name)]);
    const terms = { ...readRules(data), ...Object.fromEntries([...numbers, ...flags]) };
    const match = await post("/v1/matches", terms, { idempotent: true });
    if (!signal.aborted) go(`#/match/${match.id}`);
  });
}

function matchList(matches) {
  return h("ul.rows", matches.map((match) => {
    const host = match.standings.find(({ player }) => player.id === match.host_id)?.player;
    return h("li", h("a", { href: `#/match/${match.id}` },
      h("span",
        `${variantName(match.variant)}, ${count(match.rounds, "round")}`,
        h("small", `${match.standings.length} of ${match.max_players}`, host && [" · ", h("bdi", playerName(host))])),
      h(`span.badge.${match.status}`, capital(match.status))));
  }));
}
