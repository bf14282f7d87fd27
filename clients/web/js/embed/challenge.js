// @ts-check
// <fairdeal-challenge>: a series' challenge, from its cover to the line to share.
import { checkLastShuffle } from "../daily/last-shuffle.js";
import { attemptOn, ifFound } from "../daily/results.js";
import { readLastMonth, welcomeBack } from "../daily/welcome.js";
import { Problem } from "../fairdeal/errors.js";
import { previousDate, runningDate } from "../ui/dates.js";
import { h } from "../ui/dom.js";
import { keepFresh } from "../ui/refresh.js";
import { GameElement } from "./game-element.js";
import { linkToShare } from "./links.js";
import { reader, store } from "./reader.js";
import { forgetResults, look, lookUpSeries, ownResults } from "./shared-reads.js";

/** @import { Host } from "../daily/results.js" */
/** @import { Schemas } from "../fairdeal/index.js" */
/** @typedef {Awaited<ReturnType<Challenge["read"]>>} Read */

const LOOK_AGAIN_MS = 60_000;

/** @type {(label: string, onclick: () => unknown, style?: string) => HTMLElement} */
const action = (label, onclick, style = "plain") => h(`button.button.${style}`, { onclick }, label);

export class Challenge extends GameElement {
  static observedAttributes = [...super.observedAttributes, "series", "date", "invite", "share-url"];

  /** @type {Read} It is set before anything can be pressed. */
  #shown = Object();

  get #seriesId() {
    return this.getAttribute("series")?.trim() ?? "";
  }

  /**
   * It is "unjoined" until the reader has used the page's invitation, and null if the date has none.
   * @param {Promise<Schemas["Series"]> | Schemas["Series"]} series
   */
  async #readChallenge(series) {
    const wanted = this.getAttribute("date")?.trim() || "today";
    const date = wanted === "yesterday" ? previousDate(await series, reader.now()) : wanted;
    try {
      return await ifFound(look("/v1/series/{series_id}/challenges/{date}", { series_id: this.#seriesId, date }));
    } catch (error) {
      if (!(error instanceof Problem && error.code === "not_a_member" && this.getAttribute("invite"))) throw error;
      return /** @type {const} */ ("unjoined");
    }
  }

  /** @param {AbortSignal} signal */
  async read(signal) {
    const reading = lookUpSeries(this.#seriesId);
    const [series, found] = await Promise.all([reading, this.#readChallenge(reading)]);
    const [isUnjoined, challenge] = found === "unjoined" ? [true, null] : [false, found];
    const date = challenge?.date ?? runningDate(series, reader.now());
    // The cover can do without these two, and Play finds an attempt that was missed.
    const [results, lastMonth] = await Promise.all([
      isUnjoined ? null : ownResults(series.id, date.slice(0, 7)).catch(() => null),
      isUnjoined ? null : readLastMonth(look, series, series.ended ? reader.today() : date).catch(() => null),
    ]);
    const game_id = attemptOn(results, challenge?.date)?.game_id;
    const game = game_id ? await reader.get("/v1/games/{game_id}", { game_id }, { signal }) : null;
    return { series, challenge, isUnjoined, date, results, lastMonth, game };
  }

  /** @type {(read: Read, signal: AbortSignal) => Promise<void>} */
  async show(read, signal) {
    this.#shown = read;
    await (read.game ? this.showGame(read.game, signal) : this.#showCover(signal));
    if (!this.isInPlay) this.#checkLastShuffle(signal).catch(() => {}); // The next visit tries again.
  }

  /** @param {AbortSignal} signal */
  #showCover(signal) {
    const { words } = this;
    const { series, challenge, isUnjoined, date, results, lastMonth } = this.#shown;
    const canPlay = challenge ? challenge.status === "open" : isUnjoined && series.current_date !== null;
    const isNewcomer = !results?.latest.length;
    const cadence = words.pick("cadence", series.period_days > 1 ? "days" : "day", { count: series.period_days });
    const practise = () => this.withParts(({ practiceDeal }) => this.#practise(practiceDeal(series)));
    const { variant, options } = series;
    const deal = challenge?.deal;
    this.showCover({
      title: series.name,
      subtitle: [words.say("solitaire", { game: words.pick("variants", variant) }), " · ", h("span", words.days(date, series.period_days))],
      content: [
        canPlay && isNewcomer && h("p", `${words.say("aim")} ${cadence}`),
        welcomeBack(words, {
          date: series.ended && !challenge ? reader.today() : date,
          results,
          lastMonth,
          resume: (game_id) => this.play(() => reader.get("/v1/games/{game_id}", { game_id })),
          checkPlace: this.#checkPlace,
        }),
        results?.name_hidden && h("p.warning", words.say("nameHidden")),
        canPlay
          ? h("p.note", `${words.say("oneAttempt")} ${words.say(series.own_shuffle ? "ownShuffle" : "sameCards")}`)
          : h("p", this.#whyNot()),
      ],
      terms: { ...series, mode: "ranked" },
      canPlay,
      practise,
      before: deal
        ? action(words.pick("learn", "practice"), () => this.#practise({ variant, options, deal }), "primary")
        : canPlay && isNewcomer && !store.recall(`practised:${variant}`) && action(words.pick("learn", "first"), practise, "primary"),
      after: !isUnjoined && (series.ended || series.starts_on < date) && action(words.pick("pastDays", "title"), this.#openPastDays),
    });
    this.#watch(signal);
  }

  #whyNot() {
    const { series, challenge } = this.#shown;
    if (challenge?.status === "closed") return this.words.pick("problems", "challenge_closed");
    if (series.ended) return this.words.pick("absence", "ended");
    const isEarly = series.tz !== null && series.current_date === null;
    return isEarly ? this.words.pick("absence", "early", { date: this.words.date(series.starts_on) }) : this.words.pick("problems", "not_found");
  }

  #openPastDays = () => this.withParts(({ openPastDays }) => openPastDays(this.#host(this.visit), this.#shown.series));

  /** @param {Schemas["SeriesStandingPage"]} table */
  #checkPlace = (table) => this.withParts(({ openPlaceCheck }) => openPlaceCheck(this.#host(this.visit), this.#shown.series.id, table));

  menuEntries() {
    const [{ pick }, { lastMonth, results }] = [this.words, this.#shown];
    const checking = lastMonth && results && { [pick("proof", "check")]: () => this.#checkPlace(lastMonth) };
    return { [pick("pastDays", "title")]: this.#openPastDays, ...checking };
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Host}
   */
  #host(signal) {
    const { words, openDialog } = this;
    return { api: reader, look, results: ownResults, words, signal, openDialog, practise: this.#practise };
  }

  #practise = (/** @type {Schemas["NewGame"]} */ body) =>
    this.play(async () => {
      const game = await reader.post("/v1/games", { body });
      store.remember(`practised:${game.variant}`, "yes");
      return game;
    });

  /** @param {AbortSignal} signal */
  async #checkLastShuffle(signal) {
    const verdict = await checkLastShuffle(this.#host(signal), this.#shown.series);
    if (verdict?.isNews && !signal.aborted) this.notify(verdict.text, verdict.hasFailed);
  }

  /** @type {GameElement["showGame"]} */
  async showGame(game, signal) {
    await super.showGame(game, signal);
    if (game.series_id && game.series_date === this.#shown.date) this.#watch(signal);
  }

  /**
   * A page that is left open moves on to the next challenge, but never in mid-game or under a dialog.
   * @param {AbortSignal} signal
   */
  #watch(signal) {
    const { series, challenge, isUnjoined } = this.#shown;
    const lookAgain = async () => {
      if (this.isInPlay || this.stage.inert || (isUnjoined && !this.game)) return;
      const latest = Object(await this.#readChallenge(series));
      const hasMovedOn = this.game ? latest.id && latest.id !== this.game.challenge_id : latest.id !== challenge?.id || latest.status !== challenge?.status;
      if (hasMovedOn && !signal.aborted) this.restart();
    };
    keepFresh(lookAgain, signal, LOOK_AGAIN_MS, this);
  }

  async start() {
    const { series, isUnjoined, date } = this.#shown;
    if (isUnjoined) {
      await reader.post("/v1/series/{series_id}/join", { series_id: series.id, body: { invite: this.getAttribute("invite") } });
      reader.tell("played");
    }
    const game = await reader.startAttempt({ series_id: series.id, date: this.hasAttribute("date") && !isUnjoined ? date : "today" });
    this.#shown.date = String(game.series_date);
    forgetResults();
    return game;
  }

  /** @type {GameElement["isAnnounced"]} */
  isAnnounced(game) {
    return game.series_id !== null;
  }

  /** @type {GameElement["extras"]} */
  extras(first, { attemptEnding }, signal) {
    const [{ words }, { series }, leave] = [this, this.#shown, () => this.restart()];
    if (!first.series_id) {
      const again = () => this.#practise({ variant: first.variant, options: first.options, winnable: true });
      return {
        title: words.pick("learn", "practice"),
        terms: () => [words.pick("learn", "free")],
        ending: () => ({ actions: [action(series.name, leave, "primary"), action(words.say("dealAgain"), again)] }),
        tools: { leave, menu: undefined }, // Undo and Hint take its room on a phone.
      };
    }
    const page = { series, link: linkToShare(this.getAttribute("share-url")), showNext: leave };
    return {
      title: series.name,
      terms: () => [words.days(String(first.series_date), series.period_days)],
      ending: (game) => attemptEnding(this.#host(signal), game, page),
      tools: first.series_date === this.#shown.date ? {} : { leave },
    };
  }
}
