// @ts-check
// Who is playing. A newcomer is signed up at their first write. The library keeps the token.
//
// All tabs share the stored token, but a page acts only for the player whom it shows. So a tab takes up another's token
// only in `restore`, which the router calls between two pages.
import { Fairdeal } from "../fairdeal/index.js";
import { isUnauthorized } from "../fairdeal/player.js";
import { API, Problem, stranger } from "./server.js";
import { remember } from "./storage.js";

/** @import { Schemas } from "../fairdeal/index.js" */

export const { keptPlayer } = stranger;

/** Something needs a player, and the server knows none here. */
export class SignedOut extends Problem {
  constructor() {
    super(401, { code: "unauthorized", detail: "This browser is not signed in." });
  }
}

/**
 * Fires "change" when `player` does, "signedout" when something fails for want of a player, and "switched" when another
 * tab has changed this browser's player.
 */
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
    if (!isPublic && !this.token) {
      if (this !== api) throw new SignedOut();
      await signIn();
      this.token = api.token;
    }
    const { token } = this;
    const wasShown = token !== null && token === knownToken;
    try {
      const reply = await stranger.request(method, path, params, { ...options, token });
      // The caller's next step would be taken as the new player.
      if (wasShown && token !== knownToken) throw new SignedOut();
      return reply;
    } catch (error) {
      if (error instanceof SignedOut || !isUnauthorized(error)) throw error;
      if (token !== knownToken) throw new SignedOut();
      if (token && api.token) become(null, token);
      if (!isPublic || !token) throw signedOut();
      return stranger.request(method, path, params, options);
    }
  }

  now() {
    return stranger.now();
  }
}

/**
 * Requests as the player. If their token is refused, reads go on as a stranger's. Each player gets a new client, so that
 * a game or a wait that holds the old one is wound up as the player who began it.
 */
export let api = new AsPlayer(API);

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
  const player = token && (await keptPlayer.holderOf(token));
  if (player && token === api.token && player.name !== session.player?.name) become(player, token);
}

/** The one case in which a token is dropped, since it can never work again. */
export async function erase() {
  await api.delete("/v1/me");
  keptPlayer.forget(String(knownToken));
  remember("game", null);
  become(null, null);
}

/** Become the player whose token is stored, if that is new to this tab. No page may be showing. */
export async function restore() {
  const token = keptPlayer.token;
  if (token === knownToken) return;
  const player = token === null ? null : await keptPlayer.holderOf(token);
  if (token === keptPlayer.token) become(player, token);
}

addEventListener("storage", () => {
  if (knownToken !== null && keptPlayer.token !== knownToken) session.dispatchEvent(new Event("switched"));
});

export async function signIn() {
  if (knownToken === null) {
    if (keptPlayer.token !== null) {
      session.dispatchEvent(new Event("switched"));
      throw new SignedOut();
    }
    signingUp ??= signUp().finally(() => {
      signingUp = null;
    });
    await signingUp;
  }
  if (!session.player) throw signedOut();
}

/** False on a server that signs players up only with its key. Another tab may sign the newcomer up first. */
export async function signUp() {
  try {
    switchTo(await keptPlayer.resumeOrSignUp());
  } catch (error) {
    if (!isUnauthorized(error)) throw error;
    session.isByInvitation = true;
  }
  return session.player !== null;
}

/** @param {Schemas["Player"] & {token: string}} signedIn */
export function switchTo({ token, ...player }) {
  keptPlayer.switchTo(token);
  become(player, token);
}

/**
 * @param {Schemas["Player"] | null} player
 * @param {string | null} token
 */
function become(player, token) {
  if (token !== knownToken) api = new AsPlayer(API);
  knownToken = token;
  api.token = player && token;
  Object.assign(session, { player, isRefused: player === null && token !== null });
  session.dispatchEvent(new Event("change"));
}

function signedOut() {
  session.dispatchEvent(new Event("signedout"));
  return new SignedOut();
}
