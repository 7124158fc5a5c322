import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { games } from "../src/games/index.ts";
import { openRecord } from "../src/games/open-record.ts";
import { parseRecordFile } from "../src/kernel/record-file.ts";
import { accepted } from "../src/kernel/testing/random-play.ts";

// Once released, these files never change: a rule that would alter one goes behind a new rules version.
const read = (name) => readFileSync(new URL(`records/${name}`, import.meta.url));
const results = JSON.parse(read("results.json"));
const names = readdirSync(new URL("records", import.meta.url)).filter((name) => name !== "results.json");

test.for(names)("%s replays to its result", async (name) => {
  const match = accepted(await openRecord(accepted(parseRecordFile(read(name)))));
  expect(match.outcome).toEqual(results[name].outcome);
  expect(match.stats).toMatchObject(results[name].stats);
});

test.for(games)("$id has a record of each version of its rules", async ({ id, rules }) => {
  const { version } = (await rules()).default;
  for (let kept = 1; kept <= version; kept++) expect(names).toContain(`${id}-${kept}.json`);
});
