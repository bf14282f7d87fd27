// What a stranger would write against the packed client. It plays the moves that it is given.
import { Fairdeal, GameSession, Problem, type Schemas } from "fairdeal-client";

declare const process: { argv: string[] };
const [url = "", pysol = "", ...moves] = process.argv.slice(2);

const api = new Fairdeal(url, { timeoutMs: 300 });
const player = await api.signUp({ name: "Ada" });
const session = new GameSession(api, await api.post("/v1/games", { body: { variant: "golf", deal: { pysol } } }), {
  timeoutMs: 300,
});
const refusal = await session.play("nonsense").catch((error) => error instanceof Problem && error.code);

for (const move of moves) {
  const played = session.play(move);
  if (!session.canPlay || move === moves.at(-1)) await played;
}

const game_id = session.game.id;
const log: Schemas["LogEntry"][] = await api.all("/v1/games/{game_id}/moves", { game_id, limit: 20 });
const games = await api.all("/v1/players/{player_id}/games", { player_id: player.id });
const text: string = await api.get("/v1/games/{game_id}/record", { game_id, format: "text" });
const audit = await api.post("/v1/audits", { body: text });
const actions = log.map(({ action }) => action);
console.log(JSON.stringify([refusal, session.game.status, actions, games.length, audit.valid]));

export async function mistakesThatTheTypesCatch() {
  // @ts-expect-error
  await api.get("/v1/gams");
  // @ts-expect-error
  await api.get("/v1/games/{game_id}");
  // @ts-expect-error
  await api.get("/v1/games/{game_id}", { game_id, when: 3 });
  // @ts-expect-error
  await api.post("/v1/games", { body: { variant: "chess" } });
  // @ts-expect-error
  await api.delete("/v1/games/{game_id}", { game_id });
  // @ts-expect-error
  (await api.get("/v1/me")).score;
  // @ts-expect-error
  for await (const match of api.watch("/v1/matches/{match_id}/events", { match_id: "" })) match.board;
}
