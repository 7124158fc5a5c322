import { expect, test } from "vitest";
import { choosePlace } from "./merge.ts";

const entriesOf = (moves) => [...moves].map((move, at) => ({ at, seat: 0, move }));
const kin = ["abc", "axy"].map((id) => ({ summary: { id }, entries: entriesOf(id), written: 3 }));

test.each([
  ["the same match, under any id, is held", "axy", ["same"], { id: "axy", written: 3, isHeld: true }],
  ["a later one extends its kin", "abcd", ["same"], { id: "abc", written: 3, isHeld: false }],
  ["a fork takes the place of none", "abx", ["same", "earlier"], undefined],
  ["an earlier one in a backup is held", "ab", ["same", "earlier"], { id: "abc", written: 3, isHeld: true }],
  ["an earlier one in a file takes the place of none", "ab", ["same"], undefined],
])("%s", (_, moves, held, place) => {
  expect(choosePlace({ entries: entriesOf(moves) }, kin, held)).toEqual(place);
});
