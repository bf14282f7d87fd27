import type { components, paths } from "../openapi.js";

export type { paths };
/** The API's objects by name, such as `Schemas["Game"]`. */
export type Schemas = components["schemas"];
/** A game whose board the caller may see. */
export type OpenGame = Schemas["Game"] & { board: Schemas["Board"] };

export interface Options {
  /** How long the first try of a request may take; later ones get up to four times that. 30 s unless set. */
  timeoutMs?: number;
  /** How long to keep trying. 60 s unless set; may be `Infinity`. */
  patienceMs?: number;
  /** Called with `false` when a request has to be repeated, and `true` when the server answers again. */
  onConnection?: (isConnected: boolean) => void;
  fetch?: typeof fetch;
}

export interface ClientOptions extends Options {
  token?: string | null;
  /** For `keptPlayer` and `attempts`. A browser's `localStorage` unless set; without one, they last as long as the client. */
  storage?: Pick<Storage, "getItem" | "setItem"> & Partial<Pick<Storage, "removeItem">>;
}

/** The player whom this device keeps. It is for a frontend that lets people change players; others need only `resumeOrSignUp`. */
export interface KeptPlayer {
  readonly token: string | null;
  /** The tokens that `switchTo` has set aside, newest first. */
  readonly earlierTokens: string[];
  /** `null` if the server refuses the token. */
  holderOf(token: string): Promise<Schemas["Player"] | null>;
  /** Keep this token, and set the present one aside. */
  switchTo(token: string): void;
  /** Drop a token that can never work again, as after its player is erased. */
  forget(token: string): void;
  /** As the client's method of this name, but the client's `token` stays as it is. */
  resumeOrSignUp(body?: Schemas["NewPlayer"]): Promise<Schemas["SignedInPlayer"]>;
}

/** What a player needs to check their own attempt once its challenge has closed. */
export interface KeptAttempt {
  series_id: string;
  date: string;
  challenge_id: string;
  /** The challenge's, as it was read before the nonce was sent. */
  commitment: string;
  /** `null` unless the challenge has `own_shuffle`. */
  nonce: string | null;
  /** `null` until the server's answer has come. */
  game_id: string | null;
  /** The newest one seen, and the game's version that it signs. */
  receipt: string | null;
  version: number;
}

/** The last 120 attempts that `startAttempt` began. */
export interface KeptAttempts {
  /** Oldest first. */
  all(): KeptAttempt[];
  /** `null` if the attempt was begun somewhere else. */
  of(game: Pick<Schemas["Game"], "id" | "challenge_id"> & { nonce?: string | null }): KeptAttempt | null;
  /**
   * Keep a game's receipt in place of an earlier one of the same history. One that the game's log does not pass through
   * is the evidence of a rollback, and stays. Give as `follows` the game that a move was played from, which spares a
   * look at the log. A `GameSession` does this after every move.
   */
  keepReceipt(game: Schemas["Game"], follows?: Schemas["Game"]): Promise<void>;
}

export interface RequestOptions extends Pick<Options, "timeoutMs" | "patienceMs"> {
  signal?: AbortSignal;
  /** Called each time that the request has failed and will be repeated. */
  onRetry?: () => void;
  /** Called with the HTTP status of each reply. */
  onStatus?: (status: number) => void;
  /** In place of the client's. `null` asks as a stranger. */
  token?: string | null;
  /** Every POST gets a random one. Give your own to repeat a creation safely after a restart. */
  idempotencyKey?: string;
}

/**
 * Each method takes a path as openapi.yaml spells it, and one object: the names in braces fill the path, `body` is
 * the body, and the rest go in the query. A request is repeated until it is answered, and a refusal is a `Problem`.
 * So is a redirect, which is never followed. At a daily, `today` is the device's date unless a `tz` is given.
 */
export class Fairdeal {
  /** `base` is the server's address, without `/v1`. */
  constructor(base: string, options?: ClientOptions);
  token: string | null;
  readonly attempts: KeptAttempts;
  readonly keptPlayer: KeptPlayer;
  /** Ids and tokens by name, in `storage`, apart from those of any other server. */
  readonly store: {
    recall(name: string): string | null;
    recallAll(name: string): string[];
    remember(name: string, value: string | string[] | null): void;
    /** Whether they outlast the page. */
    isLasting(): boolean;
  };

  get: Call<"get">;
  post: Call<"post">;
  put: Call<"put">;
  patch: Call<"patch">;
  delete: Call<"delete">;
  /** What those five call. It checks no types. */
  request(method: string, path: string, params?: object, options?: RequestOptions): Promise<unknown>;

  /**
   * Carry on as the player whom this device keeps, or else make one and keep them. Calls that overlap give the same
   * player. `body` applies only to a new one, who is also made if the server refuses the kept token.
   */
  resumeOrSignUp(body?: Schemas["NewPlayer"]): Promise<Schemas["SignedInPlayer"]>;
  /** Make a player at every call, and use their token for this client's later requests. */
  signUp(body?: Schemas["NewPlayer"]): Promise<Schemas["SignedInPlayer"]>;
  /** Trade an OpenID Connect ID token of the site's own log-in for a token that lasts a day, and keep that. */
  signIn(body: { id_token: string; name?: string }): Promise<Schemas["SignedInPlayer"]>;
  /**
   * Start the player's attempt at a challenge, or give the one that exists. It reads the commitment first, sends a
   * random nonce if the challenge has `own_shuffle`, and keeps both in `attempts`. `date` is "today" unless set.
   */
  startAttempt(
    challenge: { series_id: string; date?: string; tz?: string | null },
    options?: RequestOptions,
  ): Promise<Schemas["Game"]>;
  /** Each item of a list, fetching pages as they are needed. */
  items<P extends Lists>(path: P, ...rest: Arguments<paths[P]["get"]>): AsyncGenerator<Item<P>>;
  /** Every item of a list. */
  all<P extends Lists>(path: P, ...rest: Arguments<paths[P]["get"]>): Promise<Item<P>[]>;
  /** Each state of a game or match, from the present one to the last, across broken connections. */
  watch<P extends Giving<"text/event-stream">>(path: P, ...rest: Arguments<paths[P]["get"]>): AsyncGenerator<State<P>>;
  /** Each line of an export, a bundle or a table's proof. If it breaks off, this throws `Unreachable`. */
  lines<P extends Giving<"application/x-ndjson">>(
    path: P,
    ...rest: Arguments<paths[P]["get"]>
  ): AsyncGenerator<Record<string, unknown>>;
  /** A reply's exact bytes, to save. A CSV so keeps the byte order mark that a spreadsheet needs, which `get` drops. */
  file<P extends PathsWith<"get", object>>(path: P, ...rest: Arguments<paths[P]["get"]>): Promise<Blob>;
  /** Wait for an opponent, and give the match once it has started. Aborting the signal gives the seat up. */
  quickMatch(variant: string, options?: RequestOptions): Promise<Schemas["Match"]>;
  /**
   * As `quickMatch`, but give the first round, once both players have been dealt it. If the opponent does not come, the
   * match is called off and the wait goes on.
   */
  quickGame(
    variant: string,
    options?: RequestOptions & { [Event in "onPaired" | "onCalledOff"]?: (match: Schemas["Match"]) => void },
  ): Promise<Schemas["Game"]>;
  /** The address of a request, for a link. */
  url(path: keyof paths, params?: object): string;
  /** `Date.now()` by the server's clock, to about a second. Before the first reply it is the device's. */
  now(): number;
}

export interface SessionOptions extends RequestOptions {
  /** Called whenever there is something new to draw, with the steps that lead there from what was last drawn. */
  onChange?: (game: OpenGame, effects: Schemas["Effect"][]) => void;
  /**
   * Lose no quick player's input. An action taken while `canPlay` is false waits its turn, and the cards played behind
   * a refused one are still tried. While the session `isStalled`, no move is shown on trust, and only one draw or undo waits.
   */
  queue?: boolean;
}

/**
 * One game in play. It shows a move at once, sends moves in order, and goes back if one is refused.
 *
 * An action resolves to `true` when the server has it. It rejects if it is refused, and resolves to `false` if it
 * was never sent: `canPlay` was false, or the position that it was meant for never came.
 */
export class GameSession {
  constructor(api: Fairdeal, game: Schemas["Game"], options?: SessionOptions);
  /** May be replaced, as when another view takes the game over. */
  onChange: SessionOptions["onChange"];
  /** What to draw. While its piles are ahead of the server's it lists no moves, and its score is the server's last. */
  readonly game: OpenGame;
  /** The game as the server last gave it. */
  readonly confirmed: OpenGame;
  /** Whether an action is waiting for its answer. */
  readonly isPending: boolean;
  /** How many moves `game` shows that the server has not answered. */
  readonly movesAhead: number;
  /** The moves that are neither answered nor shown. */
  readonly waiting: string[];
  /** With `queue`: whether an action is waiting on a request that has failed, or has taken more than 0.9 s. */
  readonly isStalled: boolean;
  /** False while the player cannot see what an action did, as after a draw. Only `queue` lets another wait. */
  readonly canPlay: boolean;
  /** The pile whose face-down card a pending move will turn. */
  readonly turning: string | null;

  /** Several moves are played all or none, and shown when the server has them. */
  play(...moves: string[]): Promise<boolean>;
  undo(): Promise<boolean>;
  resign(): Promise<boolean>;
  /** Catch up with moves made elsewhere, or with a deadline. */
  refresh(): Promise<void>;
  /** Resolves when every action has been answered. */
  settled(): Promise<void>;
}

/** A refusal. Branch on `code`; `message` is the server's English. */
export class Problem extends Error {
  constructor(status: number, body: Partial<Schemas["Problem"]>);
  status: number;
  /** `null` if something other than the server answered. */
  code: Schemas["Problem"]["code"] | null;
  /** The whole problem, with its `reason`, `params` and `errors`. */
  body: Partial<Schemas["Problem"]>;
}

/** No answer came in time. A write may or may not have happened. */
export class Unreachable extends Error {}

/** A JWK Set, as `/v1/keys` gives it. */
export type KeySet = { keys: { kid: string; kty: string; crv: string; x: string }[]; revoked?: string[] };
/** A whole file, or its lines as text or as `api.lines` gives them. */
export type LineSource = string | Blob | AsyncIterable<string | object>;
/** What a player kept of their attempt, such as `api.attempts.of(game)`. Each part that is there is checked. */
export type Kept = Partial<Pick<KeptAttempt, "game_id" | "receipt" | "commitment" | "nonce">>;

export interface VerifyOptions {
  /** The file must hold each of these games. `verifyRecord` takes only one. */
  kept?: Kept | Kept[] | null;
  /** For a table or a place: a root or a fingerprint, which the table's root must begin with. */
  root?: string | null;
  /** Called after each attempt, with how many of its challenge's have been checked. */
  onProgress?: (progress: { date: string; checked: number; games: number }) => void;
}

export interface Certificate {
  series_id: string;
  challenge_id: string;
  date: string;
  variant: string;
  options: Record<string, boolean>;
  commitment: string;
  dealt_by: "server" | "host";
  own_shuffle?: true;
  place_expired?: true;
  opens_at: string;
  closes_at: string;
  issued_at: string;
  games: number;
  games_hash: string;
  damaged: string[];
  previous: string | null;
}

export interface TableClaims {
  series_id: string;
  period: string;
  best: number | null;
  challenges: number;
  last_certificate_hash: string | null;
  rows: number;
  final: boolean;
  issued_at: string;
  /** The proofs of release 1.2.0 lack these three. */
  series_name?: string;
  root?: string;
  unplayed_score?: number;
}

export type SignedTable = TableClaims & { rows_hash: string };

export interface SignedPlace extends Required<TableClaims> {
  /** In the whole table. `exclusions` has this player's own. */
  excluded_attempts: number;
  player_id: string;
  name: string | null;
  attempts_hash: string;
  exclusions: GameExclusion[];
}

export type GameExclusion = Schemas["Exclusion"] & { game_id: string };
export type DatedExclusion = GameExclusion & { player_id: string; date: string };
export type Leaf = Omit<TableRow, "name"> & { games_hash: string };

export type RankedAttempt = Schemas["Result"] & { rank: number; game_id: string; player_id: string };
export type TableRow = Record<"rank" | "total" | "played" | "won", number> & { player_id: string; name: string | null };

// Each of these rejects with `NotVerified` unless one of `keys` signed all of it. They check signatures, hashes,
// terms, ranks and totals, and leave replaying the moves to `fairdeal verify`. They need WebCrypto's Ed25519, which a
// browser gives only to pages on HTTPS or on localhost.

export function verifyRecord(record: Schemas["Record"], keys: KeySet, options?: { kept?: Kept | null }): Promise<void>;
/** A challenge's `certificate` alone, which says nothing of any one attempt. Under a revoked key, use its bundle. */
export function verifyCertificate(jws: string, keys: KeySet): Promise<Certificate>;
export function verifyBundle(source: LineSource, keys: KeySet, options?: VerifyOptions): Promise<VerifiedBundle>;
/** A table's whole proof. */
export function verifyTable(source: LineSource, keys: KeySet, options?: VerifyOptions): Promise<VerifiedTable>;
/** One player's place in a table. */
export function verifyPlace(source: LineSource, keys: KeySet, options?: VerifyOptions): Promise<VerifiedPlace>;
/** Whichever of those three the file is. */
export function verifyFile(
  source: LineSource,
  keys: KeySet,
  options?: VerifyOptions,
): Promise<
  ({ kind: "bundle" } & VerifiedBundle) | ({ kind: "table" } & VerifiedTable) | ({ kind: "place" } & VerifiedPlace)
>;

/** The first 32 digits of a table's root, in groups of four. */
export function fingerprint(root: string): string;

export interface VerifiedBundle {
  certificate: Certificate;
  /** `null` in a bundle from before release 2.0.0. */
  series_name: string | null;
  attempts: number;
  /** The placed attempts, best first. */
  ranked: RankedAttempt[];
  exclusions: GameExclusion[];
  as_of: string;
}

export interface VerifiedTable {
  table: SignedTable;
  attempts: number;
  rows: TableRow[];
  root: string;
  exclusions: DatedExclusion[];
  /** How many days the period has, to set beside `table.challenges`. `null` for all time. */
  period_days: number | null;
}

export interface VerifiedPlace {
  place: SignedPlace;
  row: Leaf;
  /** One for each challenge, oldest first. Where the player made no attempt, `game_id` is `null`. */
  days: {
    date: string;
    game_id: string | null;
    status: Schemas["Result"]["status"] | null;
    score: number | null;
    counted: boolean;
    excluded: GameExclusion | null;
  }[];
  period_days: number | null;
}

/** The first thing that does not hold. `code` is one of an audit's failures, and `line` counts from 1. */
export class NotVerified extends Error {
  constructor(code: string, detail: string, line?: number | null);
  code: string;
  line: number | null;
}

// The rest reads each route's types out of openapi.d.ts.

type Verb = "get" | "post" | "put" | "patch" | "delete";
type PathsWith<V extends Verb, Shape> = { [P in keyof paths]: paths[P][V] extends Shape ? P : never }[keyof paths];
type Answering<Content> = { responses: { 200: { content: Content } } };
type Giving<Media extends string> = PathsWith<"get", Answering<Record<Media, unknown>>>;
type Lists = PathsWith<"get", Answering<{ "application/json": { items: unknown[] } }>>;
type Item<P extends Lists> = Reply<paths[P]["get"]> extends { items: (infer Each)[] } ? Each : never;
type State<P> = P extends `${infer Parent extends keyof paths}/events` ? Reply<paths[Parent]["get"]> : never;

type Call<V extends Verb> = <P extends PathsWith<V, object>, Format extends string = "json">(
  path: P,
  ...rest: Arguments<paths[P][V], { format?: Format }>
) => Promise<Format extends "json" ? Reply<paths[P][V]> : string>;

type Arguments<Operation, More = unknown> =
  Record<never, never> extends Params<Operation>
    ? [params?: Params<Operation> & More, options?: RequestOptions]
    : [params: Params<Operation> & More, options?: RequestOptions];

type Params<Operation> = Operation extends { parameters: { path?: infer Path; query?: infer Query } }
  ? OrNothing<Path> & OrNull<OrNothing<Query>> & Body<Operation>
  : never;
type OrNothing<T> = [NonNullable<T>] extends [never] ? object : NonNullable<T>;
type OrNull<T> = { [Name in keyof T]: T[Name] | (undefined extends T[Name] ? null : never) };

type Body<Operation> = Operation extends { requestBody: { content: infer Content } }
  ? { body: Sent<Content> }
  : Operation extends { requestBody?: { content: infer Content } }
    ? { body?: unknown extends Content ? never : Sent<Content> }
    : unknown;
type Sent<Content> = {
  [Media in keyof Content]: Media extends "application/json" ? Content[Media] : string | Blob | Uint8Array;
}[keyof Content];

type Reply<Operation> = Operation extends { responses: infer Replies }
  ? Read<Replies[keyof Replies & (200 | 201 | 204)]>
  : never;
type Read<Answer> = Answer extends { content: infer Content }
  ? Content extends { "application/json": infer Json }
    ? Json
    : string
  : undefined;
