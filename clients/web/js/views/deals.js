// The ways into a game that need no dialog: resuming, dealing again, and a link that shares a deal.
import { api, isMe, session } from "../app/account.js";
import { variants } from "../app/catalogue.js";
import { recall, remember } from "../app/storage.js";
import { go } from "../router.js";
import { readDealLink } from "./deal-links.js";

export { dealHash } from "./deal-links.js";

export const gameHash = (game) => `#/game/${game.id}`;
export const deal = (body) => api.post("/v1/games", { body });

/** Deal any cards, given as a seed, a layout or another program's number, and go to the game. */
export async function playDeal({ variant, options, deal: cards }) {
  go(gameHash(await deal({ variant, options, deal: cards })));
}

/** The difficulty last chosen here, or null for any. */
export function usualDifficulty() {
  const chosen = recall("difficulty");
  return ["easy", "medium", "hard"].includes(chosen) ? chosen : null;
}

/** Other cards on the terms of a game. A game does not say how hard it was asked to be. */
export function dealLike({ variant, options, mode, winnable }) {
  const difficulty = mode === "casual" && winnable ? usualDifficulty() : null;
  return deal({ variant, options, mode, winnable, ...(difficulty && { difficulty }) });
}

/** The game last played here if it is still going, or else a new casual one like it. */
export async function resumeView() {
  const last = (recall("game") && (await findGame(recall("game")))) || null;
  const isOwn = last && isMe(last.player);
  if (isOwn && last.status === "playing") return gameHash(last);
  // A ranked game's clock runs on, and a player who has come from another device has a game there.
  const other = session.player && (await latestInPlay(session.player.id, isOwn ? "ranked" : null));
  if (other) return gameHash(other);
  if (!last && !recall("difficulty")) remember("difficulty", "easy"); // A newcomer should get to win.
  const { variant = variants[0].id, options, winnable = true } = last ?? {};
  return gameHash(await dealLike({ variant, options, winnable, mode: "casual" }));
}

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

export const sharedDealView = async ({ variant, query }) => gameHash(await deal(readDealLink(variant, query)));
