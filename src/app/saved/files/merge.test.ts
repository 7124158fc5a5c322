// Tests where an imported match is saved when it duplicates, continues or forks a saved one.

import { expect, test } from "vitest";
import { chooseSlot } from "./merge.ts";

const entriesOf = (moves) => [...moves].map((move, at) => ({ at, seat: 0, move }));
const candidates = ["abc", "axy"].map((id) => ({ summary: { id }, entries: entriesOf(id), storedLength: 3 }));

test.each([
  [
    "the same match, under any id, is already saved",
    "axy",
    ["same"],
    { id: "axy", storedLength: 3, alreadySaved: true },
  ],
  ["a later one extends the saved match", "abcd", ["same"], { id: "abc", storedLength: 3, alreadySaved: false }],
  ["a fork replaces no saved match", "abx", ["same", "earlier"], undefined],
  [
    "an earlier one in a backup is already saved",
    "ab",
    ["same", "earlier"],
    { id: "abc", storedLength: 3, alreadySaved: true },
  ],
  ["an earlier one in a file replaces no saved match", "ab", ["same"], undefined],
])("%s", (_, moves, countsAsSaved, slot) => {
  expect(chooseSlot({ entries: entriesOf(moves) }, candidates, countsAsSaved)).toEqual(slot);
});
