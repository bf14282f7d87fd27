// @ts-check
// What hosts have lately done to the player, for the bar that every screen has.
import { api, session } from "../../app/account.js";
import { Problem, serverNow, stranger } from "../../app/server.js";
import { h } from "../../ui/dom.js";
import { keepFresh } from "../../ui/refresh.js";
import { dateName } from "../../ui/words.js";
import { tell } from "../news-bar.js";
import { challengeHashOf, seriesHash } from "./addresses.js";
import { DAY_MS } from "./calendar.js";
import { periodName } from "./periods.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

const EVERY_MS = 120_000;
const NEWS_FOR_MS = 31 * DAY_MS;

export const isRecent = (/** @type {string} */ at) => serverNow() < Date.parse(at) + NEWS_FOR_MS;

/**
 * Nobody asked for these reads, so a refused token must not replace the page with the sign-in screen.
 * @param {string} path
 * @param {object} [query]
 * @returns {Promise<any[]>}
 */
async function ownList(path, query) {
  try {
    const page = api.token && (await stranger.request("GET", path, { limit: 200, ...query }, { token: api.token }));
    return page ? /** @type {{items: any[]}} */ (page).items : [];
  } catch (error) {
    if (error instanceof Problem && error.status === 401) return [];
    throw error;
  }
}

/** @type {() => Promise<Schemas["PeriodExclusion"][]>} */
export const ownExclusions = () => ownList("/v1/me/exclusions");

/** @type {() => Promise<Schemas["Series"][]>} */
export const seriesRemovedFrom = () => ownList("/v1/me/series", { removed: true });

export function watchSeries() {
  const lookQuietly = () => look().catch((error) => error instanceof Problem || reportError(error));
  session.addEventListener("change", lookQuietly);
  keepFresh(look, new AbortController().signal, EVERY_MS);
}

async function look() {
  const { player } = session;
  const [removals, own, exclusions, games] = await Promise.all([
    seriesRemovedFrom(),
    /** @type {Promise<Schemas["Series"][]>} */
    (ownList("/v1/me/series")),
    ownExclusions(),
    /** @type {Promise<Schemas["Game"][]>} */
    (ownList("/v1/players/{player_id}/games", { player_id: player?.id, mode: "ranked", limit: 20 })),
  ]);
  const periods = exclusions.filter(({ at }) => isRecent(at));
  const news = await Promise.all([...[...removals, ...own].flatMap(changesIn), ...periods.map(periodExclusion), ...games.map((game) => {
    const { excluded, series_id } = game;
    const isRuling = excluded && ["host", "admin"].includes(excluded.by) && isRecent(excluded.at);
    const isOfPeriod = exclusions.some((each) => each.series_id === series_id && each.reason === excluded?.reason);
    return isRuling && !isOfPeriod ? attemptExclusion(game) : null;
  })]);
  if (player?.id === session.player?.id) tell("series", news.filter((each) => each !== null));
}

/** None of this is so pressing that it may move the cards of a game in play. */
const GAME = ".play";
const pagesOf = (/** @type {string} */ id) => `${GAME}, [data-series="${id}"]`;

const nameOf = async (/** @type {string} */ series_id) => h("bdi", (await stranger.get("/v1/series/{series_id}", { series_id })).name);

/** @param {Schemas["Series"]} series */
function changesIn(series) {
  const { id, standing, handed_over_at: handedAt } = series;
  const name = () => h("bdi", series.name);
  const texts = {
    removed: standing === "removed" && ["The host of ", name(), " removed you."],
    hidden: series.name_hidden && ["A host has hidden your name in ", name(), "."],
    cohost: standing === "cohost" && ["You are a co-host of ", name(), "."],
    host: standing === "host" && handedAt && isRecent(handedAt) && ["You are now the host of ", name(), "."],
  };
  return Object.entries(texts).filter(([, text]) => text).map(([kind, text]) =>
    ({ key: `${kind}-${id}-${session.player?.id}`, text, hash: seriesHash(series), toldBy: pagesOf(id) }));
}

/** @param {Schemas["PeriodExclusion"]} exclusion */
async function periodExclusion({ series_id: id, period, at }) {
  const text = ["You are excluded from ", await nameOf(id), ` for ${periodName(period)}.`];
  return { key: `excluded-${id}-${Date.parse(at)}`, text, hash: seriesHash({ id }), toldBy: pagesOf(id) };
}

/** @param {Schemas["Game"]} game */
async function attemptExclusion({ id, excluded, ...game }) {
  const attempt = { series_id: String(game.series_id), series_date: String(game.series_date) };
  const text = [`Your attempt of ${dateName(attempt.series_date)} in `, await nameOf(attempt.series_id), " was excluded."];
  const key = `excluded-${id}-${Date.parse(excluded?.at ?? "")}`;
  return { key, text, hash: challengeHashOf(attempt), toldBy: `${GAME}, [data-excluded="${id}"]` };
}
