// What the two example verifiers share: reading their arguments, and saying how it went.

import { readFile } from "node:fs/promises";

export async function report(fileName, verify) {
  const [file, keySource] = process.argv.slice(2);
  if (!keySource) {
    console.error(`Give ${fileName} and KEYS_FILE_OR_URL.`);
    process.exit(2);
  }
  try {
    const keys = /^https?:/.test(keySource) ? await (await fetch(keySource)).text() : await readFile(keySource);
    console.log(`verified: ${await verify(file, JSON.parse(keys))}`);
  } catch (error) {
    console.error(`not verified: ${error.line ? `line ${error.line}: ` : ""}${error.message}`);
    process.exitCode = 1;
  }
}
