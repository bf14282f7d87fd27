// The ways into a game that need no dialog: resuming, dealing again, and a link that shares a deal.
import { api, isMe, session } from "../app/account.js";
import { variants } from "../app/catalogue.js";
import { recall, recallAll, remember } from "../app/storage.js";
import { go } from "../router.js";
import { checksum, readDealLink } from "./deal-links.js";

export { dealHash } from "./deal-links.js";

const LEVELS = ["easy", "medium", "hard"];

export const gameHash = (game) => `#/game/${game.id}`;

// The server does not say how hard a game was asked to be, or which link dealt it, so the last few are noted here.
const notes = () => recallAll("dealt").map((pair) => pair.split(/_(.*)/));
const note = (label, game) => remember("dealt", [`${label}_${game.id}`, ...recallAll("dealt").slice(0, 19)]);

export const difficultyOf = (game) => notes().find(([label, id]) => id === game.id && LEVELS.includes(label))?.[0];

export async function deal(body) {
  const game = await api.post("/v1/games", { body });
  if (body.difficulty) note(body.difficulty, game);
  return game;
}

/** Deal any cards, given as a seed, a layout or another program's number, and go to the game. */
export async function playDeal({ variant, options, deal: cards }) {
  go(gameHash(await deal({ variant, options, deal: cards })));
}

/** The difficulty last chosen here, or null for any. */
export function usualDifficulty() {
  const chosen = recall("difficulty");
  return LEVELS.includes(chosen) ? chosen : null;
}

/** Other cards on the terms of a game. */
export function dealLike({ variant, options, mode, winnable }) {
  const difficulty = mode === "casual" ? usualDifficulty() : null;
  return deal({ variant, options, mode, ...(difficulty ? { difficulty } : { winnable }) });
}

/** The game last played here if it is still going, or else a new casual one like it. */
export async function resumeView() {
  const last = (recall("game") && (await findGame(recall("game")))) || null;
  const isOwn = last && isMe(last.player);
  if (isOwn && last.status === "playing") return gameHash(last);
  // A ranked game's clock runs on, and a player who has come from another device has a game there.
  const other = session.player && (await latestInPlay(session.player.id, isOwn ? "ranked" : null));
  if (other) return gameHash(other);
  if (!last) goEasyOnNewcomer();
  const { variant = variants[0].id, options, winnable = true } = last ?? {};
  return gameHash(await dealLike({ variant, options, winnable, mode: "casual" }));
}

const goEasyOnNewcomer = () => recall("difficulty") ?? remember("difficulty", "easy");

async function latestInPlay(player_id, mode) {
  const { items } = await api.get("/v1/players/{player_id}/games", { player_id, mode, status: "playing", limit: 1 });
  return items[0];
}

export async function findGame(game_id) {
  try {
    return await api.get("/v1/games/{game_id}", { game_id });
  } catch (problem) {
    if (problem.status === 404 || problem.code === "corrupt_game") return null;
    throw problem;
  }
}

/** A link that is opened again leads back to its game, while that is in play. */
export async function sharedDealView({ variant, query }) {
  const request = readDealLink(variant, query);
  const link = checksum([[JSON.stringify(request)]]);
  const earlierId = notes().find(([each]) => each === link)?.[1];
  const earlier = earlierId && (await findGame(earlierId));
  if (earlier?.status === "playing" && isMe(earlier.player)) return gameHash(earlier);
  if (!recall("game")) goEasyOnNewcomer();
  const game = await deal(request);
  note(link, game);
  return gameHash(game);
}
