// Checks that match records saved by earlier releases still replay to the same results.
import { expect, test } from "vitest";
import { games } from "../src/catalog/games.ts";
import { openRecord } from "../src/catalog/open-record.ts";
import { parseRecordFile } from "../src/kernel/record-file.ts";
import { accepted } from "../src/kernel/testing/random-play.ts";
import { samples } from "./testing/released-records.ts";

// A released record file never changes. A change of rules that would alter its result needs a new rules version.
const names = samples.map(({ name }) => name);

test.for(samples)("$name replays to its result", async ({ bytes, result }) => {
  const match = accepted(await openRecord(accepted(parseRecordFile(bytes))));
  const { placings, ...outcome } = match.outcome;
  expect(outcome).toEqual(result.outcome);
  if (placings) expect([...placings.keys()].filter((seat) => placings[seat] === 1)).toEqual(outcome.winners);
  expect(match.stats).toMatchObject(result.stats);
});

test.for(games)("$id has a record of each version of its rules", async ({ id, rules }) => {
  const { version } = (await rules()).default;
  for (let kept = 1; kept <= version; kept++) expect(names).toContain(`${id}-${kept}.json`);
});
