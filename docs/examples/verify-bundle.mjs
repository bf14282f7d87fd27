// Checks the signatures, hashes, ranks and totals of a bundle or of a proof. `fairdeal verify` replays the moves as
// well.
//
//   node verify-bundle.mjs BUNDLE_FILE KEYS_FILE_OR_URL

import { openAsBlob } from "node:fs";
import { verifyFile } from "../../clients/js/src/index.js";
import { report } from "./report.mjs";

await report("BUNDLE_FILE", async (name, keys) => {
  const { attempts, ranked, rows, row } = await verifyFile(await openAsBlob(name), keys);
  if (row) return `player ${row.player_id}, rank ${row.rank}`;
  const winners = (ranked ?? rows).filter(({ rank }) => rank === 1).map((one) => one.game_id ?? one.player_id);
  return `${attempts} attempts, first ${winners.join(" and ") || "none"}`;
});
