// @ts-check
// <fairdeal-challenge>: a series' challenge, from its Play button to the line to share.
import { NotVerified, Problem } from "../fairdeal/errors.js";
import { english } from "../lang/words.js";
import { localZone } from "../ui/dates.js";
import { keepFresh } from "../ui/refresh.js";
import { GameElement } from "./game-element.js";
import { reader, store } from "./reader.js";

/** @import { Schemas } from "../fairdeal/index.js" */

const LOOK_AGAIN_MS = 60_000;
const MOST_REMEMBERED = 30;

export class Challenge extends GameElement {
  static observedAttributes = [...super.observedAttributes, "series", "date", "invite", "share-url"];

  /** @type {Schemas["Series"] | undefined} */
  #series;
  /** @type {Schemas["SeriesChallenge"] | null} Null until the reader has used their invitation. */
  #challenge = null;

  get #named() {
    const series_id = this.getAttribute("series")?.trim() ?? "";
    // The dailies, which are named for their games, turn over at each reader's own midnight.
    const tz = english.has("variants", series_id) ? localZone() : null;
    return { series_id, date: this.getAttribute("date")?.trim() || "today", tz };
  }

  /** @param {AbortSignal} signal */
  async #readChallenge(signal) {
    const path = "/v1/series/{series_id}/challenges/{date}";
    try {
      const challenge = await reader.look(path, this.#named, { signal });
      // A stranger's reply names no attempt. One that is missed here, from another device, is resumed by Play.
      const mayHavePlayed = reader.hasSitesToken || store.recallAll("played").includes(challenge.id);
      return mayHavePlayed && !reader.looksAsSelf ? await reader.get(path, this.#named, { signal }) : challenge;
    } catch (error) {
      if (error instanceof Problem && error.code === "not_a_member" && this.getAttribute("invite")) return null;
      throw error;
    }
  }

  /** @param {AbortSignal} signal */
  async read(signal) {
    const [series, challenge] = await Promise.all([
      reader.look("/v1/series/{series_id}", { series_id: this.#named.series_id }, { signal }),
      this.#readChallenge(signal),
    ]);
    const game_id = challenge?.my_game_id;
    const game = game_id ? await reader.get("/v1/games/{game_id}", { game_id }, { signal }) : null;
    return { series, challenge, game };
  }

  /** @type {(read: Awaited<ReturnType<Challenge["read"]>>, signal: AbortSignal) => Promise<void>} */
  async show({ series, challenge, game }, signal) {
    [this.#series, this.#challenge] = [series, challenge];
    if (game) return this.showGame(game, signal);
    const { words } = this;
    const isClosed = challenge ? challenge.status !== "open" : series.ended;
    const date = challenge?.date ?? series.current_date;
    this.showCover({
      title: series.name,
      subtitle: [words.pick("variants", series.variant), date && words.date(date)].filter(Boolean).join(" · "),
      text: isClosed
        ? words.pick("problems", challenge?.status === "upcoming" ? "not_found" : "challenge_closed")
        : `${words.say(series.own_shuffle ? "ownShuffle" : "sameCards")} ${words.say("oneAttempt")}`,
      terms: { ...series, mode: "ranked" },
      isClosed,
    });
    this.#watch(signal, (latest) => latest?.id !== challenge?.id || latest?.status !== challenge?.status || latest?.my_game_id);
    if (series.own_shuffle && date) this.#checkLastShuffle(series.id, date, signal).catch(() => {}); // The next visit tries again.
  }

  /**
   * Only this site's storage has the reader's nonce, so the server's own pages cannot make this check.
   * @param {string} seriesId
   * @param {string} today
   * @param {AbortSignal} signal
   */
  async #checkLastShuffle(seriesId, today, signal) {
    const kept = reader.attempts.all().findLast((one) => one.series_id === seriesId && one.date < today && one.game_id);
    if (!kept?.game_id || !kept.nonce || store.recall(`checked:${seriesId}`) === kept.game_id) return;
    const [{ verifyRecord }, record, keys] = await Promise.all([
      import("../fairdeal/verifier/index.js"),
      reader.look("/v1/games/{game_id}/record", { game_id: kept.game_id }),
      reader.look("/v1/keys", {}),
    ]);
    const isFair = await verifyRecord(record, keys, { kept }).then(
      () => true,
      (error) => (error instanceof NotVerified ? false : Promise.reject(error)),
    );
    if (signal.aborted) return;
    if (isFair) store.remember(`checked:${seriesId}`, kept.game_id);
    this.notify(this.words.say(isFair ? "shuffleFair" : "shuffleFailed", { date: this.words.date(kept.date) }), true);
  }

  /** @type {GameElement["showGame"]} */
  async showGame(game, signal) {
    store.remember("played", [...new Set([String(game.challenge_id), ...store.recallAll("played")])].slice(0, MOST_REMEMBERED));
    reader.looksAsSelf = true;
    reader.tell("played");
    await super.showGame(game, signal);
    this.#watch(signal, (latest) => latest?.id !== game.challenge_id);
  }

  /**
   * A page that is left open moves on to the next challenge, but never in mid-game.
   * @param {AbortSignal} signal
   * @param {(latest: Schemas["SeriesChallenge"] | null) => unknown} isNews
   */
  #watch(signal, isNews) {
    const look = async () => this.game?.status !== "playing" && isNews(await this.#readChallenge(signal)) && this.restart();
    keepFresh(look, signal, LOOK_AGAIN_MS, this);
  }

  async start() {
    const { series_id } = this.#named;
    const body = { invite: this.getAttribute("invite") };
    if (!this.#challenge) await reader.post("/v1/series/{series_id}/join", { series_id, body });
    return reader.startAttempt(this.#named);
  }

  /** @type {GameElement["extras"]} */
  async extras(first) {
    const [{ sharedResult }, { renameButton }] = await Promise.all([import("../table/sharing.js"), import("./rename.js")]);
    const { words } = this;
    const canonical = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=canonical]"));
    const link = URL.parse(this.getAttribute("share-url") || canonical?.href || location.href, location.href)?.href ?? "";
    return {
      title: this.#series?.name ?? "",
      terms: () => [words.date(String(first.series_date))],
      ending: (game) => ({
        details: sharedResult({ api: reader, words }, game, link),
        actions: !reader.isNamedBySite && renameButton(this, game.player.name),
      }),
      tools: {},
    };
  }
}
