// @ts-check
// The host taking all of a player's attempts out of a week or a month, and putting them back.
import { api } from "../../app/account.js";
import { fill, h } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { select } from "../../ui/select.js";
import { button, field, form, openDialog, panel } from "../../ui/widgets.js";
import { playerName } from "../../ui/words.js";
import { nameTagAmong } from "../namesakes.js";
import { addDays, currentDate, DAYS_TO_EXCLUDE, todayIn } from "./calendar.js";
import { exclusionNote } from "./exclusion-notes.js";
import { kindOf, overlap, PERIOD_OF, periodName } from "./periods.js";

/** @import { Schemas } from "../../fairdeal/index.js" */

const EXCLUSION = "/v1/series/{series_id}/members/{player_id}/exclusion";

/**
 * The months, and then the weeks, that a host can still change. Newest first.
 * @param {Schemas["Series"]} series
 */
export function changeablePeriods(series) {
  const oldest = addDays(todayIn(series.tz), -DAYS_TO_EXCLUDE - series.period_days);
  const dates = [];
  for (let date = currentDate(series); date > oldest && date >= series.starts_on; date = addDays(date, -series.period_days)) {
    dates.push(date);
  }
  return [...new Set([...dates.map(PERIOD_OF.Month), ...dates.map(PERIOD_OF.Week)])];
}

export class PeriodExclusions {
  #series;
  #period;
  #onChange;
  #rows = h("ul.rows");
  element = panel("Excluded players", this.#rows);

  /**
   * @param {Schemas["Series"]} series
   * @param {string} period Only the exclusions that touch it are listed.
   * @param {() => unknown} [onChange]
   */
  constructor(series, period, onChange) {
    this.#series = series;
    this.#period = period;
    this.#onChange = onChange;
    Object.assign(this.element, { hidden: true, tabIndex: -1 });
  }

  async refresh() {
    const all = await api.all("/v1/series/{series_id}/exclusions", { series_id: this.#series.id, limit: 200 });
    const shown = all.filter(({ period }) => overlap(period, this.#period));
    const [tag, changeable] = [nameTagAmong(shown), changeablePeriods(this.#series)];
    fill(this.#rows, shown.map((each) => h("li",
      h("div",
        h("div", tag(each.player), h("small", periodName(each.period)), h("small", exclusionNote(each))),
        each.by === "host" && changeable.includes(each.period) && button("Put back", () => this.#putBack(each))))));
    this.element.hidden = shown.length === 0;
  }

  /** @param {Schemas["PlayerName"]} player */
  ask(player) {
    const changeable = changeablePeriods(this.#series);
    const period = select("period", changeable.map((each) => [each, periodName(each)]), this.#period);
    // Early in a month the host may mean this month or the last, so they must say.
    if (!changeable.includes(this.#period) && changeable.filter((each) => kindOf(each) === "Month").length > 1) {
      period.prepend(h("option", { value: "" }, "Choose…"));
      Object.assign(period, { value: "", required: true });
    }
    const reason = h("input", { name: "reason", required: true, autocomplete: "off" });
    const warning = h("p.lead",
      "All attempts by ", h("bdi", playerName(player)), " (id ", h("code.seed", player.id), ") in the period leave the boards, ",
      "later ones too. They see your reason at once, and others see it as each challenge closes.");
    const exclude = async () => {
      const body = { period: period.value, reason: reason.value.trim() };
      await api.put(EXCLUSION, { series_id: this.#series.id, player_id: player.id, body });
      dialog.close();
      await this.#changed(`They are excluded for ${periodName(body.period)}.`);
      this.element.focus();
    };
    const dialog = openDialog("Exclude this player?", form([warning, field("Period", period), field("Reason", reason)], "Exclude", exclude));
  }

  /** @param {Schemas["PeriodExclusion"]} exclusion */
  async #putBack({ player, period }) {
    await api.delete(EXCLUSION, { series_id: this.#series.id, player_id: player.id, period });
    await this.#changed(`They are no longer excluded for ${periodName(period)}.`);
  }

  /** @param {string} news */
  async #changed(news) {
    notify(news);
    await Promise.all([this.refresh(), this.#onChange?.()]);
  }
}
