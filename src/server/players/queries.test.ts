import { expect, test } from "vitest";
import { randomSeed } from "../../kernel/random.ts";
import { openTestStore } from "../testing/database.ts";
import { findOrCreatePlayer, findPlayer } from "./queries.ts";

const { db } = await openTestStore();

test("a token has one player, even when its tabs arrive together, and is not stored", async () => {
  const token = randomSeed();
  expect(await findPlayer(db, token)).toBeUndefined();
  const [player, ...others] = await Promise.all([1, 2, 3].map(() => findOrCreatePlayer(db, token)));
  expect([...others, await findPlayer(db, token)]).toEqual([player, player, player]);
  expect(await findOrCreatePlayer(db, randomSeed())).not.toBe(player);
  expect(JSON.stringify(await db.selectFrom("device_tokens").selectAll().execute())).not.toContain(token);
});
