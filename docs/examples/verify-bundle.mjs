// Checks the signatures, hashes, ranks and totals of a bundle or of a table's proof. `fairdeal verify` replays the
// moves as well.
//
//   node verify-bundle.mjs BUNDLE_FILE KEYS_FILE_OR_URL

import { openAsBlob } from "node:fs";
import { verifyBundle, verifyTable } from "../../clients/js/src/index.js";
import { report } from "./report.mjs";

await report("BUNDLE_FILE", async (name, keys) => {
  const file = await openAsBlob(name);
  const isTable = (await file.slice(0, 4000).text()).includes('"fairdeal-table/');
  const { attempts, ranked, rows } = await (isTable ? verifyTable : verifyBundle)(file, keys);
  const winners = (ranked ?? rows).filter(({ rank }) => rank === 1).map((one) => one.game_id ?? one.player_id);
  return `${attempts} attempts, first ${winners.join(" and ") || "none"}`;
});
