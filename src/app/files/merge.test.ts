import { expect, test } from "vitest";
import { newRecord } from "../../kernel/record.ts";
import { findPlace } from "./merge.ts";

const header = newRecord({ game: "race", options: {}, players: [], id: "own" }, 1);
const played = (moves) => ({ ...header, entries: [...moves].map((move, at) => ({ at, seat: 0, move })) });

async function takeIn(store, moves, held = ["same", "earlier"]) {
  const { record, isHeld } = await findPlace(played(moves), async (id) => store.get(id), held);
  if (!isHeld) store.set(record.id, record);
  return [...store.values()].map(({ entries }) => entries.map(({ move }) => move).join(""));
}

test.each([
  ["the same", "abc", ["abc"]],
  ["an earlier", "ab", ["abc"]],
  ["a later", "abcd", ["abcd"]],
  ["a forked", "abx", ["abc", "abx"]],
])("merging %s match loses no move, and a second time adds nothing", async (_, moves, kept) => {
  const store = new Map([["own", played("abc")]]);
  expect(await takeIn(store, moves)).toEqual(kept);
  expect(await takeIn(store, moves)).toEqual(kept);
});

test("an earlier position that is asked for becomes a copy, once", async () => {
  const store = new Map([["own", played("abc")]]);
  expect(await takeIn(store, "ab", ["same"])).toEqual(["abc", "ab"]);
  expect(await takeIn(store, "ab", ["same"])).toEqual(["abc", "ab"]);
});
