// Tests that a backup is split into files under the size limit, and that each file parses.

import { expect, test } from "vitest";
import { newRecord } from "../../../kernel/record.ts";
import { makeBackupFiles, parseBackup } from "./backup-format.ts";

const matches = ["a", "b", "c"].map((id) => ({
  clock: 0,
  touched: 0,
  record: newRecord({ game: "race", options: {}, players: [{ name: "Zoé" }], id }, { version: 1 }),
}));

test.each([
  [0, 600, 1],
  [3, 6000, 1],
  [3, 600, 2],
])("%i matches in files of %i bytes take %i, and each reads back", (count, limit, files) => {
  const backup = { preferences: { theme: "dark" }, matches: matches.slice(0, count) };
  const texts = makeBackupFiles(backup, limit).map((parts) => parts.join(""));
  expect(texts.map((text) => Buffer.byteLength(text) <= limit)).toEqual(Array(files).fill(true));
  expect(texts.flatMap((text) => parseBackup(JSON.parse(text)).value.matches)).toEqual(backup.matches);
});
