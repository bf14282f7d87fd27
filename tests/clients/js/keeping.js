// The library, taking the steps of keeping.json one line at a time. test_keeping.py is at the other end.
import { createInterface } from "node:readline";
import { Fairdeal, GameSession } from "../../../clients/js/src/index.js";

const [url, token, series_id] = process.argv.slice(2);
const reads = [];
const api = new Fairdeal(url, {
  token,
  patienceMs: 0,
  fetch(...request) {
    reads.push(fetch(...request).then(async (reply) => new Response(await reply.text(), reply)));
    return reads.at(-1);
  },
});
let session;

const steps = {
  start: async () => (session = new GameSession(api, await api.startAttempt({ series_id }))),
  read: async (game_id) => (session = new GameSession(api, await api.get("/v1/games/{game_id}", { game_id }))),
  draw: () => session.play("draw"),
  resign: () => session.resign(),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [step, gameId] = line.split(" ");
  await steps[step](gameId).catch((error) => error.name === "Problem" || Promise.reject(error));
  await Promise.all(reads); // A receipt may wait for a look at the game's log.
  await new Promise((resolve) => setTimeout(resolve, 20));
  const kept = session && api.attempts.of(session.confirmed);
  console.log(JSON.stringify([session?.confirmed.receipt, kept?.receipt, kept?.nonce]));
}
