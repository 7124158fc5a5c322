import { expect, test } from "vitest";
import { openTestStore } from "../testing/database.ts";
import { forEachSlice } from "./slices.ts";

test("slices cover every row once, even as rows are deleted, and stop when told", async () => {
  const { db } = await openTestStore();
  const ids = Array.from({ length: 100 }, (_, index) => (index * 7919).toString(16));
  await db
    .insertInto("players")
    .values(ids.map((id) => ({ id, created: 0 })))
    .execute();
  const slices = [];
  const take = async (isInSlice) =>
    slices.push(await db.deleteFrom("players").where(isInSlice).returning("id").execute());

  const stopping = new AbortController();
  await forEachSlice(db, "players.id", stopping.signal, (isInSlice) => take(isInSlice).then(() => stopping.abort()));
  expect(slices.map(({ length }) => length)).toEqual([16]);
  await forEachSlice(db, "players.id", undefined, take);
  expect(slices.flatMap((rows) => rows.map(({ id }) => id)).sort()).toEqual(ids.sort());
});
