// Plays a game through the types that openapi-typescript generates.
import createClient from "openapi-fetch";
import type { paths } from "./generated.js";

declare const process: { argv: string[] };
const [baseUrl, pysol, ...moves] = process.argv.slice(2);

function accepted<Data>({ data, error }: { data?: Data; error?: { detail: string } }): Data {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const player = accepted(await createClient<paths>({ baseUrl }).POST("/v1/players", { body: { name: "Ada" } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${player.token}` } });

let game = accepted(await api.POST("/v1/games", { body: { variant: "golf", deal: { pysol } } }));
const params = { path: { game_id: game.id } };
const refusal = await api.POST("/v1/games/{game_id}/moves", { params, body: { version: 0, moves: ["nonsense"] } });
for (const move of moves) {
  if (!game.board?.legal_moves.some((legal) => legal.move === move)) throw new Error(`${move} is not offered`);
  const body = { version: game.version, moves: [move] };
  game = accepted(await api.POST("/v1/games/{game_id}/moves", { params, body }));
}
const log = accepted(await api.GET("/v1/games/{game_id}/moves", { params: { ...params, query: { limit: 200 } } }));
console.log(refusal.error?.code, game.status, log.items.length);
