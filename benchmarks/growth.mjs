// One round of the JavaScript library's main calls, for growth.py. Prints the seconds that each took, as JSON.

import { Fairdeal, GameSession, verifyPlace, verifyRecord } from "../clients/js/src/index.js";

const [url, series_id, period, player_id] = process.argv.slice(2);
const series = "/v1/series/{series_id}";
const seconds = {};

async function timed(name, call) {
  const began = performance.now();
  const result = await call();
  seconds[name] = (performance.now() - began) / 1000;
  return result;
}

const api = new Fairdeal(url);
const keys = await api.get("/v1/keys");
await timed("signUp", () => api.signUp());
const session = new GameSession(api, await timed("startAttempt", () => api.startAttempt({ series_id })));
await timed("GameSession.play", () => session.play("draw"));
await timed("GameSession.resign", () => session.resign());
await timed("get a table", () => api.get(`${series}/standings`, { series_id, period, limit: 10 }));
await timed("all of a series' challenges", () => api.all(`${series}/challenges`, { series_id }));
const proof = api.lines(`${series}/results/{player_id}/proof`, { series_id, player_id, period });
await timed("verifyPlace", () => verifyPlace(proof, keys));
const { id: game_id } = await api.post("/v1/games", { body: { variant: "golf" } });
await api.post("/v1/games/{game_id}/resign", { game_id });
const record = await api.get("/v1/games/{game_id}/record", { game_id });
await timed("verifyRecord", () => verifyRecord(record, keys));
console.log(JSON.stringify(seconds));
