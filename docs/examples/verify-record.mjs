// Checks a record's deal, chain, times and signature. `fairdeal verify` replays its moves as well.
//
//   node verify-record.mjs RECORD_FILE KEYS_FILE_OR_URL

import { readFile } from "node:fs/promises";
import { verifyRecord } from "../../clients/js/src/index.js";
import { report } from "./report.mjs";

await report("RECORD_FILE", async (file, keys) => {
  const record = JSON.parse(await readFile(file));
  await verifyRecord(record, keys);
  return `${record.result.status}, score ${record.result.score}`;
});
