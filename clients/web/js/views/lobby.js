// Finding an opponent, hosting a match, and the player's own matches.
import { api, isMe } from "../app/account.js";
import { variants } from "../app/catalogue.js";
import { recall } from "../app/storage.js";
import { go } from "../router.js";
import { h } from "../ui/dom.js";
import { Pager } from "../ui/pager.js";
import { keepFresh } from "../ui/refresh.js";
import { field, form, panel, toggle } from "../ui/widgets.js";
import { count, dateName, duration, variantName } from "../ui/words.js";
import { myMatches } from "./match-calls.js";
import { readRules, rulesFields, variantChoice } from "./new-game.js";
import { findOpponent, resumeWaiting } from "./quick-match.js";
import { ratingsHash } from "./ratings.js";
import { hostOf, isCalledOff, isOver, matchHash, mySeat, named, resultOf } from "./standings.js";

const TIME_LIMITS_S = [300, 600, 1800, 3600, 86_400];
const REFRESH_MS = 5000;

/** To the server a wait for an opponent is a match, but not to the player. */
const isWait = (match) => match.quick && !match.started_at;

export async function lobbyView({ signal }) {
  const open = new Pager({ load: (query) => api.get("/v1/matches", query), draw: openList });
  const [current, past] = [false, true].map((over) => new Pager({
    load: (query) => myMatches({ ...query, over }),
    draw: (matches) => h("ul.rows", matches.filter((match) => isOver(match) === over && !isWait(match)).map(ownRow)),
    size: over ? 6 : 50,
  }));
  const own = panel("Your matches", current.element, past.element);

  let idsInPlay = null;
  async function refresh() {
    await Promise.all([open.refresh(), current.refresh()]);
    const ids = String(current.items.map(({ id, status }) => id + status));
    if (ids !== idsInPlay) await past.refresh();
    idsInPlay = ids;
    own.hidden = [...current.items, ...past.items].every(isWait) && !past.hasMore;
  }
  await refresh();
  keepFresh(refresh, signal, REFRESH_MS);
  resumeWaiting(signal);

  return h("div.page",
    h("header", h("h1", "Matches"), h("p.lead", "Race others on the same deals. The fewest cards left wins.")),
    h("div.halves",
      h("div.stack", panel("Quick match", quickForm(signal)), own, panel("Open to all", open.element)),
      panel("Host a match", hostForm(signal))));
}

function quickForm(signal) {
  const { id: usual } = variants.find(({ id }) => id === recall("quick-variant")) ?? variants[0];
  const best = h("a.link", { href: ratingsHash(usual) }, "See the best players");
  const fields = [
    h("p.note", "One opponent, a few minutes, and it counts toward your rating. ", best),
    variantChoice(usual, (id) => (best.href = ratingsHash(id))),
  ];
  return form(fields, "Play someone now", (data) => findOpponent(data.get("variant"), signal));
}

function hostForm(signal) {
  const number = (name, min, max, value) => h("input", { type: "number", required: true, name, min, max, value });
  const limits = TIME_LIMITS_S.map((value) => h("option", { value, selected: value === 1800 }, duration(value)));
  const fields = [
    rulesFields(),
    toggle("winnable", "Winnable", "Only deals that the solver has won.", true),
    toggle("public", "Public", "List it for anyone to join."),
    toggle("auto_start", "Start by itself", "As soon as every seat is taken."),
    h("div.fields",
      field("Rounds", number("rounds", 1, 18, 1)),
      field("Seats", number("max_players", 2, 64, 8)),
      field("Time limit", h("select", { name: "time_limit_s" }, limits))),
  ];
  return form(fields, "Create match", async (data) => {
    const numbers = ["rounds", "max_players", "time_limit_s"].map((name) => [name, Number(data.get(name))]);
    const flags = ["winnable", "public", "auto_start"].filter((name) => data.has(name)).map((name) => [name, true]);
    const body = { ...readRules(data), ...Object.fromEntries([...numbers, ...flags]) };
    const match = await api.post("/v1/matches", { body });
    if (!signal.aborted) go(matchHash(match));
  });
}

function openList(matches) {
  const others = matches.filter((match) => !mySeat(match));
  if (others.length === 0) return h("p.empty", "Nobody is waiting just now.");
  return h("ul.rows", others.map((match) => {
    const title = `${variantName(match.variant)}, ${count(match.rounds, "round")}`;
    const about = [duration(match.time_limit_s), " · ", named(hostOf(match))];
    return row(match, title, about, [`${match.standings.length} of ${match.max_players}`, "waiting"]);
  }));
}

function ownRow(match) {
  const [rival, ...more] = match.standings.filter(({ player }) => !isMe(player));
  const against = rival && [" against ", named(rival), more.length > 0 && ` and ${more.length} more`];
  const totals = match.started_at && !isCalledOff(match) && rival && more.length === 0 && `${mySeat(match).total} to ${rival.total}`;
  const about = [dateName(match.started_at ?? match.created_at), count(match.rounds, "round"), match.rated && "rated", totals];
  return row(match, [variantName(match.variant), against], about.filter(Boolean).join(" · "), resultOf(match));
}

function row(match, title, about, [state, style]) {
  return h("li", h("a", { href: matchHash(match) },
    h("span", title, h("small", about)),
    h(`span.badge.${style}`, state)));
}
