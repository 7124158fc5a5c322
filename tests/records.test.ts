import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { games } from "../src/games/index.ts";
import { openRecord } from "../src/games/open-record.ts";
import { parseRecordFile } from "../src/kernel/record-file.ts";
import { accepted } from "../src/kernel/testing/random-play.ts";

// Once released, these files never change: a rule that would alter one goes behind a new rules version.
// A game may keep its own, in its `testing/records`.
const folders = ["tests/records", ...games.map(({ id }) => `src/games/${id}/testing/records`)].filter(existsSync);
const samples = folders.flatMap((folder) => {
  const results = JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
  const names = readdirSync(folder).filter((name) => name !== "results.json");
  return names.map((name) => ({ name, bytes: readFileSync(join(folder, name)), result: results[name] }));
});
const names = samples.map(({ name }) => name);

test.for(samples)("$name replays to its result", async ({ bytes, result }) => {
  const match = accepted(await openRecord(accepted(parseRecordFile(bytes))));
  expect(match.outcome).toEqual(result.outcome);
  expect(match.stats).toMatchObject(result.stats);
});

test.for(games)("$id has a record of each version of its rules", async ({ id, rules }) => {
  const { version } = (await rules()).default;
  for (let kept = 1; kept <= version; kept++) expect(names).toContain(`${id}-${kept}.json`);
});
