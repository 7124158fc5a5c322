// Loads the sample records that released versions wrote, each with the result to which it must still replay.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { games } from "../../src/catalog/games.ts";

// A game may keep its own records, in its `testing/records`.
const folders = ["tests/records", ...games.map(({ id }) => `src/games/${id}/testing/records`)].filter(existsSync);
export const samples = folders.flatMap((folder) => {
  const results = JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
  const names = readdirSync(folder).filter((name) => name !== "results.json");
  return names.map((name) => ({ name, bytes: readFileSync(join(folder, name)), result: results[name] }));
});
