// The library against the server at FAIRDEAL_URL. test_library.py starts one, and runs this.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { Fairdeal, GameSession, Problem, Unreachable } from "../../../clients/js/src/index.js";

const URL = process.env.FAIRDEAL_URL;
const GOLF = { variant: "golf", deal: { pysol: "22075" } };
const RUN = ["3D-waste", "4S-waste", "3S-waste", "2C-waste", "AD-waste"];

/** A player whose requests pass through `network.send`, which a test may replace. */
async function connect(options) {
  const network = { send: fetch, sent: [] };
  const through = (url, init) => {
    network.sent.push({ url, ...init });
    return network.send(url, init);
  };
  const api = new Fairdeal(URL, { ...options, fetch: through });
  return { api, network, player: await api.signUp() };
}

async function start(body = GOLF, moves = ["7C-waste", "draw"], options = {}) {
  const { api, network } = await connect();
  const drawn = [];
  const onChange = (_, effects) => drawn.push(...effects);
  const session = new GameSession(api, await api.post("/v1/games", { body }), { onChange, ...options });
  for (const move of moves) await session.play(move);
  network.sent.length = drawn.length = 0;
  const game_id = session.game.id;
  const logged = async () => (await api.all("/v1/games/{game_id}/moves", { game_id })).slice(moves.length);
  return { api, network, session, drawn, game_id, logged };
}

function loseNextReply(network, method) {
  network.send = async (url, init) => {
    const response = await fetch(url, init);
    if (init.method !== method) return response;
    network.send = fetch;
    await response.body?.cancel();
    throw new TypeError("fetch failed");
  };
}

const pile = (game, id) => game.board.piles.find((each) => each.id === id);
const outcomes = async (plays) => (await Promise.allSettled(plays)).map(({ value, reason }) => value ?? reason.code);

test("a run is shown before any reply, takes two requests, and each step is drawn once", async () => {
  const { session, network, drawn, logged } = await start();
  const plays = RUN.map((move) => session.play(move));
  const shown = session.game;
  assert.deepEqual(pile(shown, "waste").cards.slice(-5), ["3D", "4S", "3S", "2C", "AD"]);
  assert.deepEqual([shown.board.legal_moves, session.confirmed.version], [[], 2]);

  assert.deepEqual(await outcomes(plays), [true, true, true, true, true]);
  assert.deepEqual(session.game.board.piles, shown.board.piles);
  assert.equal(network.sent.length, 2);
  assert.deepEqual(
    drawn,
    (await logged()).flatMap(({ effects }) => effects),
  );
});

test("a refused move goes back with those behind it, and those before it stand", async () => {
  const { api, session, game_id } = await start();
  const plays = [RUN[0], RUN[1], "AD-waste", RUN[2]].map((move) => session.play(move));
  assert.ok(pile(session.game, "waste").cards.includes("AD"));
  assert.deepEqual(await outcomes(plays), [true, true, "illegal_move", false]);
  assert.equal(session.game.version, 4);
  assert.deepEqual(session.game.board.piles, (await api.get("/v1/games/{game_id}", { game_id })).board.piles);
});

test("a move that is not listed is sent, but not shown", async () => {
  const { session } = await start();
  const before = session.game;
  const play = session.play("AD-waste");
  assert.deepEqual([session.game, session.canPlay], [before, false]);
  assert.deepEqual(await outcomes([play]), ["illegal_move"]);
});

test("nothing is queued behind a draw, and its card is not guessed", async () => {
  const { session, logged } = await start();
  const before = session.game.board.piles;
  const plays = [session.play("draw"), session.play("draw"), session.play(RUN[0]), session.undo()];
  assert.deepEqual([session.game.board.piles, session.turning], [before, "stock"]);
  assert.deepEqual(await outcomes(plays), [true, false, false, false]);
  assert.deepEqual([(await logged()).length, session.turning], [1, null]);
});

test("with a queue, a run behind a draw waits for it, then goes in one request, and is drawn once", async () => {
  const { session, network, drawn, logged } = await start(GOLF, ["7C-waste"], { queue: true });
  const plays = ["draw", ...RUN].map((move) => session.play(move));
  assert.deepEqual([session.waiting, session.movesAhead], [["draw", ...RUN], 0]);
  await session.settled();
  assert.deepEqual([await outcomes(plays), network.sent.length], [Array(6).fill(true), 2]);
  assert.deepEqual(
    drawn,
    (await logged()).flatMap(({ effects }) => effects),
  );
});

test("with a queue, the cards behind a wrong one are played, a draw behind it is not, and undos add up", async () => {
  const { session } = await start(GOLF, undefined, { queue: true });
  const plays = [RUN[0], "AD-waste", RUN[1], RUN[2], "draw", RUN[3]].map((move) => session.play(move));
  assert.deepEqual(await outcomes(plays), [true, "illegal_move", true, true, false, false]);
  assert.deepEqual(await outcomes([session.undo(), session.undo(), session.undo()]), [true, true, true]);
  assert.equal(session.game.move_count, 2);
});

test("with a queue, a stall shows nothing on trust, and keeps one draw of many", async () => {
  const { session, network, logged } = await start(GOLF, undefined, { queue: true });
  loseNextReply(network, "POST");
  const plays = [session.play(RUN[0])];
  await new Promise((resolve) => {
    session.onChange = () => session.isStalled && resolve();
  });
  plays.push(...[RUN[1], "draw", "draw"].map((move) => session.play(move)));
  assert.deepEqual([session.movesAhead, session.waiting], [1, [RUN[1], "draw"]]);
  assert.deepEqual(await outcomes(plays), [true, true, true, false]);
  assert.deepEqual([(await logged()).length, session.isStalled], [3, false]);
});

test("an attempt's commitment and newest receipt are kept, and a second start finds the same attempt", async () => {
  const kept = new Map();
  const storage = { getItem: (key) => kept.get(key), setItem: (key, text) => kept.set(key, text) };
  const { api } = await connect({ storage });
  const session = new GameSession(api, await api.startAttempt({ series_id: "golf" }));
  await session.play("draw");
  const { id, commitment, receipt } = await api.startAttempt({ series_id: "golf" });
  const [attempt, ...others] = new Fairdeal(URL, { storage }).attempts.all();
  assert.deepEqual([id, others], [session.game.id, []]);
  assert.deepEqual(attempt, { ...attempt, game_id: id, commitment, receipt, version: 1, nonce: null });
});

test("a device keeps one player through reloads and overlapping calls, and sets a refused token aside", async () => {
  const kept = new Map();
  const storage = { getItem: (key) => kept.get(key), setItem: (key, text) => kept.set(key, text) };
  const load = () => new Fairdeal(URL, { storage });
  const api = load();
  const players = await Promise.all([api, api, load()].map((each) => each.resumeOrSignUp({ name: "Ada" })));
  players.push(await load().resumeOrSignUp());
  assert.equal(new Set(players.map(({ id }) => id)).size, 1);

  await api.delete("/v1/me");
  assert.notEqual((await load().resumeOrSignUp()).id, players[0].id);
  assert.deepEqual(api.keptPlayer.earlierTokens, [players[0].token]);
});

test("today at a daily is the device's date, and any other series keeps one address for all zones", async () => {
  const { api } = await connect();
  const { id } = await api.post("/v1/series", { body: { name: "Club", variant: "golf" } });
  const path = "/v1/series/{series_id}/challenges/{date}";
  // At any hour, one of these zones has another date than UTC.
  for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    process.env.TZ = timeZone;
    const { date } = await api.get(path, { series_id: "golf", date: "today" });
    assert.equal(date, new Date().toLocaleDateString("sv", { timeZone }));
    assert.equal((await api.startAttempt({ series_id: "golf" })).series_date, date);
    assert.doesNotMatch(api.url(path, { series_id: id, date: "today" }), /tz=/);
  }
  delete process.env.TZ;
});

test("the connection is not said to be back until the server answers", async () => {
  const connections = [];
  const { api, network } = await connect({ onConnection: (isConnected) => connections.push(isConnected) });
  const leave = new AbortController();
  network.send = () => Promise.reject(new TypeError("fetch failed"));
  await assert.rejects(api.get("/v1/me", {}, { signal: leave.signal, onRetry: () => leave.abort() }));
  assert.deepEqual(connections, [false]);
  network.send = fetch;
  await api.get("/v1/me");
  assert.deepEqual(connections, [false, true]);
});

test("through whole games of Yukon, what is shown early is what the server then says", async () => {
  let turned = 0;
  for (const seed of ["a", "b", "c"]) {
    const { session, drawn } = await start({ variant: "yukon", deal: { seed } }, []);
    for (let made = 0; made < 20 && session.game.status === "playing"; made++) {
      const { legal_moves: listed, piles } = session.game.board;
      const { move, from } = listed[made % listed.length];
      drawn.length = 0;
      const play = session.play(move);
      const cardsOf = (all) => all.flatMap(({ cards }) => cards).sort();
      assert.deepEqual(cardsOf(session.game.board.piles), cardsOf(piles));
      const { turning, canPlay } = session;
      await play;
      assert.deepEqual(drawn, session.game.board.effects);
      assert.deepEqual([turning, canPlay], drawn[1]?.kind === "turn" ? [from, false] : [null, true]);
      turned += turning !== null;
    }
  }
  assert.ok(turned > 2);
});

test("a session catches up with a move made elsewhere, and drops what was meant for the old position", async () => {
  const { api, session, game_id } = await start();
  await api.post("/v1/games/{game_id}/moves", { game_id, body: { version: 2, moves: ["draw"] } });
  assert.deepEqual(await outcomes([session.play(RUN[0]), session.play(RUN[1])]), ["stale_version", false]);
  assert.equal(session.game.version, 3);

  await api.post("/v1/games/{game_id}/undo", { game_id, body: { version: 3 } });
  await session.refresh();
  assert.equal(session.game.version, 4);
  assert.deepEqual(await outcomes([session.play("AD-waste"), session.resign()]), ["illegal_move", true]);
  assert.equal(session.game.status, "resigned");
});

test("every move of a batch that gets no answer rejects, since it may have been played", async () => {
  const {
    api,
    network,
    session: { game },
  } = await start();
  const session = new GameSession(api, game, { patienceMs: 0 });
  const [first, ...batch] = RUN.slice(0, 3).map((move) => session.play(move));
  loseNextReply(network, "POST");
  await Promise.all([first, ...batch.map((play) => assert.rejects(play, Unreachable))]);
  await session.refresh();
  assert.equal(session.game.version, 5);
});

test("a stream outlives a broken connection, repeats nothing, and ends with its game", async () => {
  const { api, network, session, game_id } = await start();
  const line = new AbortController();
  network.send = (url, init) => {
    network.send = fetch;
    return fetch(url, { ...init, signal: line.signal });
  };
  const seen = [];
  for await (const { version } of api.watch("/v1/games/{game_id}/events", { game_id })) {
    seen.push(version);
    if (version === 2) line.abort();
    await (version === 2 ? session.play("draw") : session.resign());
  }
  assert.deepEqual(seen, [2, 3, 4]);
});

test("an aborted stream throws its signal's reason", async () => {
  const { api, game_id } = await start();
  const stop = new AbortController();
  const states = api.watch("/v1/games/{game_id}/events", { game_id }, { signal: stop.signal });
  await states.next();
  const waiting = states.next();
  stop.abort(new Error("enough"));
  await assert.rejects(waiting, /enough/);
});

test("an export comes a line at a time, and one that breaks off is an error", async () => {
  const { api, network } = await start();
  const read = async () => {
    const kinds = [];
    for await (const line of api.lines("/v1/me/export")) kinds.push(...Object.keys(line));
    return kinds;
  };
  assert.deepEqual((await read()).slice(0, 2), ["player", "record"]);
  network.send = async (url, init) => new Response((await (await fetch(url, init)).text()).slice(0, -5));
  await assert.rejects(read, Unreachable);
});

test("writes whose replies are lost are done once, and reported as done", async () => {
  const connections = [];
  const { api, network } = await connect({ onConnection: (isConnected) => connections.push(isConnected) });
  loseNextReply(network, "POST");
  const { challenge_date: date } = await api.post("/v1/challenges/{variant}/{date}/games", {
    variant: "golf",
    date: "today",
  });
  assert.deepEqual(
    network.sent.slice(-2).map(({ url }) => url),
    Array(2).fill(`${URL}/v1/challenges/golf/${date}/games`),
  );
  assert.deepEqual(connections, [false, true]);

  loseNextReply(network, "DELETE");
  await api.delete("/v1/me");
  await assert.rejects(api.delete("/v1/me"), { status: 401, code: "unauthorized" });
});

test("patience runs out, a long Retry-After is not waited for, and a 500 is tried four times", async () => {
  const { api, network } = await connect();
  const tries = async (send, error, options) => {
    Object.assign(network, { send, sent: [] });
    await assert.rejects(api.get("/v1/me", {}, options), error);
    return network.sent.length;
  };
  const answering = (status, headers) => async () => new Response("", { status, headers });
  assert.equal(await tries(answering(429, { "Retry-After": "600" }), Problem), 1);
  assert.equal(await tries(answering(500, { "Retry-After": "0.01" }), { status: 500, code: null }), 4);
  await tries(answering(200, { "Content-Type": "text/html" }), Unreachable, { patienceMs: 0 });
});

test("a wait for an opponent ends in a match, or when aborted gives its seat up", async () => {
  const [leaver, ada, bob] = await Promise.all([connect(), connect(), connect()]);
  const wait = new AbortController();
  leaver.network.send = (url, init) => fetch(url, init).finally(() => wait.abort());
  await assert.rejects(leaver.api.quickMatch("yukon", { signal: wait.signal }), { name: "AbortError" });

  const [first, second] = await Promise.all([ada.api.quickMatch("yukon"), bob.api.quickMatch("yukon")]);
  assert.deepEqual([first.id, first.status], [second.id, "playing"]);
  const seated = first.standings.map(({ player }) => player.id);
  assert.deepEqual(seated.sort(), [ada.player.id, bob.player.id].sort());
});

test("a wait goes on after an opponent who leaves, and ends with a round that both have", async () => {
  const [ada, leaver, bob] = await Promise.all([connect(), connect(), connect()]);
  let second;
  await leaver.api.post("/v1/matches/quick", { body: { variant: "yukon" } });
  const first = await ada.api.quickGame("yukon", {
    onPaired: ({ id }) => leaver.api.post("/v1/matches/{match_id}/leave", { match_id: id }),
    onCalledOff() {
      second = bob.api.quickGame("yukon");
    },
  });
  assert.deepEqual([first.match_id, first.status], [(await second).match_id, "playing"]);
});

test("a value cannot lead to another route", () => {
  const api = new Fairdeal("https://cards.example.com/base/");
  const url = api.url("/v1/games/{game_id}", { game_id: "../me?x", at: 0, left: null, id: ["a", "b c"] });
  assert.equal(url, "https://cards.example.com/base/v1/games/..%2Fme%3Fx?at=0&id=a&id=b+c");
  for (const game_id of ["..", "", undefined]) assert.throws(() => api.url("/v1/games/{game_id}", { game_id }));
});

test("a redirect is refused by name, and no move passes for played", async (context) => {
  const { api, game_id, logged } = await start();
  let asked = 0;
  const mover = createServer((request, response) => {
    asked++;
    response.writeHead(301, { Location: URL + request.url }).end();
  });
  await once(mover.listen(0, "127.0.0.1"), "listening");
  context.after(() => mover.close());
  const moved = new Fairdeal(`http://127.0.0.1:${mover.address().port}`, { token: api.token });
  const play = moved.post("/v1/games/{game_id}/moves", { game_id, body: { version: 2, moves: [RUN[0]] } });
  await assert.rejects(play, { name: "Problem", status: 301, message: new RegExp(`redirects to ${URL}/v1/games`) });
  assert.deepEqual([asked, await logged()], [1, []]);
});

test("a host saves a table, counts and excludes players, and follows the feed", async () => {
  const [{ api }, reader] = [await connect(), await connect()];
  const { id: series_id, starts_on } = await api.post("/v1/series", {
    body: { name: "Club", variant: "golf", own_shuffle: false },
  });
  const [S, period, player_id] = ["/v1/series/{series_id}", starts_on.slice(0, 7), reader.player.id];
  await api.put(`${S}/challenges/{date}`, {
    series_id,
    date: starts_on,
    body: { deal: GOLF.deal, allow_guessable: true },
  });
  await reader.api.patch("/v1/me", { body: { name: "សុខា Müller" } });
  await new GameSession(reader.api, await reader.api.startAttempt({ series_id })).resign();

  const table = { series_id, period, format: "csv" };
  const saved = Buffer.from(await (await api.file(`${S}/standings`, table)).arrayBuffer()).toString();
  assert.match(saved, /^\ufeffrank,.*\r\n1,\w+,សុខា Müller,35,/);
  assert.equal(await api.get(`${S}/standings`, table), saved.slice(1));
  await assert.rejects(api.lines(`${S}/standings/bundle`, { series_id, period }).next(), { code: "sealed" });
  assert.equal((await api.get(`${S}/activity`, { series_id, period })).items[0].new, 1);

  await api.put(`${S}/members/{player_id}/exclusion`, { series_id, player_id, body: { period, reason: "Twice" } });
  await api.delete(`${S}/members/{player_id}/exclusion`, { series_id, player_id, period });
  const [first] = await api.all(`${S}/feed`, { series_id });
  const events = await api.all(`${S}/feed`, { series_id, after: first.seq, limit: 1 });
  assert.deepEqual(
    events.map(({ type }) => type),
    ["attempt.excluded", "attempt.restored"],
  );
  const hook = api.post(`${S}/webhooks`, { series_id, body: { url: URL } });
  await assert.rejects(hook, { code: "webhook_not_allowed" });
});
