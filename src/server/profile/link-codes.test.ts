import { afterEach, expect, test, vi } from "vitest";
import { DAY_MS } from "../../kernel/calendar.ts";
import { expire } from "../expiry.ts";
import { namesOf, saveName } from "../players/names.ts";
import { openTestStore } from "../testing/database.ts";
import { createCode, redeemCode } from "./link-codes.ts";

const { db, person } = await openTestStore();
const later = (ms) => vi.spyOn(Date, "now").mockReturnValue(Date.now() + ms);
afterEach(() => vi.restoreAllMocks());

test("a link code works once, as people type it", async () => {
  const { player } = await person();
  const code = await createCode(db, { player, hash: "" }, "link");
  const typed = ` ${code.toLowerCase().replaceAll("-", " ")} `;
  expect((await Promise.all([redeemCode(db, typed), redeemCode(db, typed)])).sort()).toEqual([player, undefined]);
});

test.each([
  [9.9, true],
  [10, false],
])("after %f minutes, a link code works: %s", async (minutes, works) => {
  const code = await createCode(db, { player: (await person()).player, hash: "" }, "link");
  later(minutes * 60_000);
  expect((await redeemCode(db, code)) !== undefined).toBe(works);
});

test.each(["link", "recovery"])("a new %s code replaces the last, and neither is stored", async (kind) => {
  const { player } = await person();
  const codes = [await createCode(db, { player, hash: "" }, kind), await createCode(db, { player, hash: "" }, kind)];
  const stored = JSON.stringify(await db.selectFrom("link_codes").selectAll().execute()).toUpperCase();
  for (const code of codes) expect(stored.replaceAll("-", "")).not.toContain(code.replaceAll("-", ""));
  expect([await redeemCode(db, codes[0]), await redeemCode(db, codes[1])]).toEqual([undefined, player]);
});

test("a recovery key keeps its player and their name for years, and works again and again", async () => {
  const { player } = await person();
  for (const name of ["Old", "New"]) await saveName(db, player, name);
  const key = await createCode(db, { player, hash: "" }, "recovery");
  later(1000 * DAY_MS);
  await expire(db, { now: Date.now(), keepDays: 1 });
  expect([await redeemCode(db, key), await redeemCode(db, key)]).toEqual([player, player]);
  expect(await namesOf(db, player)).toMatchObject([{ name: "New" }]);
});
