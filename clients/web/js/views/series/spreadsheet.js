// @ts-check
// Saving a whole list as CSV.
import { api } from "../../app/account.js";
import { button, download } from "../../ui/widgets.js";

/**
 * @param {`/v1/series/{series_id}/${"standings" | "activity" | `challenges/{date}/${"leaderboard" | "games"}`}`} path
 * @param {{series_id: string, period?: string, date?: string}} named
 */
export function csvButton(path, named) {
  const name = `${named.series_id}-${named.period ?? named.date}-${path.split("/").at(-1)}.csv`;
  // Not a link, which could not carry the token.
  return button("Download CSV", async () => download(name, await api.file(path, { ...named, format: "csv" }), "text/csv"));
}
