// @ts-check
// Who is playing. A newcomer is signed up at their first write. A stored token is a player's only credential, so it is
// never thrown away: one that is refused stays, and one that is replaced is set aside.
import { Fairdeal } from "../fairdeal/index.js";
import { API, Problem, stranger } from "./server.js";
import { recall, recallAll, remember } from "./storage.js";

/** @import { Schemas } from "../fairdeal/index.js" */

/** Something needs a player, and the server knows none here. */
export class SignedOut extends Problem {
  constructor() {
    super(401, { code: "unauthorized", detail: "This browser is not signed in." });
  }
}

/** Fires "change" when `player` does, and "signedout" when something fails for want of one. */
export const session = Object.assign(new EventTarget(), {
  player: /** @type {Schemas["Player"] | null} */ (null),
  /** Whether the server has refused the stored token. */
  isRefused: false,
  /** Whether the server has refused to sign a newcomer up. */
  isByInvitation: false,
});

class AsPlayer extends Fairdeal {
  /** @type {Fairdeal["request"]} */
  async request(method, path, params, options) {
    const isPublic = method === "GET" && !/^\/v1\/me\b|\/(hint|advice)$/.test(path);
    await (isPublic ? restore() : signIn());
    const { token } = this;
    try {
      return await stranger.request(method, path, params, { ...options, token });
    } catch (error) {
      if (!isUnauthorized(error)) throw error;
      if (token && token === this.token) become(null, token);
      if (!isPublic || !token) throw signedOut();
      return stranger.request(method, path, params, options);
    }
  }
}

/** Requests as the player. If their token is refused, reads go on as a stranger's. */
export const api = new AsPlayer(API);

/** @type {string | null} */
let knownToken = null;
/** @type {Promise<unknown> | null} */
let signingUp = null;

export const isMe = (/** @type {{id: string}} */ player) => player.id === session.player?.id;

/** @param {string} name */
export async function rename(name) {
  become(await api.patch("/v1/me", { body: { name } }), knownToken);
}

/** Learn of a new name, given at another device or by the operator. */
export async function refreshPlayer() {
  const token = api.token;
  const player = token && (await holderOf(token));
  if (player && token === api.token && player.name !== session.player?.name) become(player, token);
}

/** The one case in which a token is dropped, since it can never work again. */
export async function erase() {
  await api.delete("/v1/me");
  remember("token", null);
  remember("game", null);
  become(null, null);
}

/** Learn whose the stored token is, if it is new to this tab. */
export async function restore() {
  const token = recall("token");
  if (token === null || token === knownToken) return;
  const player = await holderOf(token);
  if (token === recall("token")) become(player, token);
}

export async function signIn() {
  await restore();
  if (recall("token") === null) {
    signingUp ??= signUp().finally(() => {
      signingUp = null;
    });
    await signingUp;
  }
  if (!session.player) throw signedOut();
}

async function signUp() {
  const created = await newPlayer();
  if (recall("token") !== null) await restore(); // Another tab got there first.
  else if (created) switchTo(created);
}

/** Null on a server that signs players up only with its key. */
export async function newPlayer() {
  const created = await stranger.post("/v1/players").catch(nullIfUnauthorized);
  session.isByInvitation = created === null;
  return created;
}

/**
 * Null if the server refuses the token.
 * @param {string} token
 */
export const holderOf = (token) => stranger.get("/v1/me", {}, { token }).catch(nullIfUnauthorized);

/** The tokens that this browser held before its present one. */
export const tokensSetAside = () => recallAll("earlier-tokens");

/** @param {Schemas["Player"] & {token: string}} signedIn */
export function switchTo({ token, ...player }) {
  const earlier = new Set([...recallAll("token"), ...tokensSetAside()]);
  earlier.delete(token);
  remember("earlier-tokens", [...earlier]);
  remember("token", token);
  become(player, token);
}

/**
 * @param {Schemas["Player"] | null} player
 * @param {string | null} token
 */
function become(player, token) {
  knownToken = token;
  api.token = player && token;
  Object.assign(session, { player, isRefused: player === null && token !== null });
  session.dispatchEvent(new Event("change"));
}

function signedOut() {
  session.dispatchEvent(new Event("signedout"));
  return new SignedOut();
}

const isUnauthorized = (/** @type {unknown} */ error) => error instanceof Problem && error.status === 401;

/** @param {unknown} error */
function nullIfUnauthorized(error) {
  if (isUnauthorized(error)) return null;
  throw error;
}
