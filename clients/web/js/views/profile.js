// The player's name, account, statistics, ratings and games.
import { api, refreshPlayer, rename, session, signIn } from "../app/account.js";
import { stranger } from "../app/server.js";
import { english } from "../lang/english.js";
import { colourSuits, suitsSwitch } from "../table/suits.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { dataTable, field, form, panel } from "../ui/widgets.js";
import { houseRules, variantName } from "../ui/words.js";
import { accountPanel } from "./account.js";
import { devicesPanel } from "./devices.js";
import { gameList } from "./game-list.js";
import { ratingsPanel } from "./ratings.js";

export async function profileView({ signal }) {
  await signIn();
  const [own, ratings, devices, games] = await Promise.all([
    api.get("/v1/me/stats"),
    ratingsPanel(),
    devicesPanel(signal),
    gameList(session.player.id),
    refreshPlayer(),
  ]);
  const stats = [...own.stats, ...own.series_stats.map((row) => ({ ...row, mode: "series" }))];
  const naming = renameForm(() => notify("Name saved."));
  // A field that has been typed in keeps its text.
  const showName = () => naming.querySelector("input").setAttribute("value", session.player?.name ?? "");
  session.addEventListener("change", showName, { signal });
  return h("div.page",
    h("header", h("h1", "You"), h("p.lead", "Your name, results and games.")),
    h("div.halves",
      h("div.stack",
        panel("Name", naming),
        panel("Results", stats.length ? results(stats) : h("p.empty", "No game has ended yet.")),
        ratings,
        panel("Cards", suitsSwitch(english, stranger.store, () => colourSuits(stranger.store, document.body))),
        accountPanel(),
        devices),
      panel("Recent games", games)));
}

export function renameForm(onSaved) {
  const input = h("input", { name: "name", required: true, value: session.player.name, autocomplete: "nickname" });
  return form(field("Shown on leaderboards and in matches", input), "Save", async (data) => {
    await rename(data.get("name").trim());
    onSaved();
  });
}

function results(stats) {
  return dataTable(["Game", "Played", "Won", "Best", "Average"], stats.map((row) => h("tr",
    h("th", { scope: "row" },
      variantName(row.variant),
      h("small", [row.mode, ...houseRules(row), row.winnable ? "winnable" : "any deal"].join(", "))),
    [row.played, row.won, row.best_score, row.average_score].map((number) => h("td", number)))));
}
