import { afterAll, expect, test } from "vitest";
import { playBots } from "../../src/catalog/bot-match.ts";
import { setupOf } from "../../src/catalog/daily.ts";
import { findGame } from "../../src/catalog/games.ts";
import { dayOf } from "../../src/kernel/calendar.ts";
import { randomSeed } from "../../src/kernel/random.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { Api } from "../../src/protocol/api.ts";
import { MAX_MESSAGE_BYTES } from "../../src/protocol/limits.ts";
import { startServer } from "../testing/server.ts";

const server = await startServer("--rate-limit", 1000);
const api = new Api(server.url);
afterAll(() => server.stop());

// Should midnight pass during the test, this is yesterday, whose leaderboard is still open.
const today = dayOf(Date.now());

test("an attempt that is too long for a message enters the day's leaderboard, which anyone can read", async () => {
  const which = { game: "panels", day: today, language: "en" };
  const { record, stats } = await playBots({
    ...setupOf({ ...which, game: findGame("panels") }),
    players: [{ name: "", bot: "expert" }],
  });
  const line = { rank: 1, name: "Zoé", score: stats.score[0] };
  expect(JSON.stringify(record.entries).length).toBeGreaterThan(MAX_MESSAGE_BYTES);
  const entered = await api.enterDaily({ ...which, token: randomSeed(), name: "Zoé", entries: record.entries });
  expect(accepted(entered)).toEqual({ players: 1, lines: [{ ...line, yours: true }] });
  expect(accepted(await api.daily(which)).lines).toEqual([{ ...line, yours: false }]);
});

test.each(["soon", "2026-02-31", "2026-02-29", "2026-04-31", "2026-13-01"])("the day %s is refused", async (day) => {
  const which = { game: "naval", day, language: "en" };
  const attempt = { ...which, token: randomSeed(), name: "Zoé", entries: [] };
  for (const { error } of [await api.daily(which), await api.enterDaily(attempt)])
    expect(error).toMatchObject({ code: "malformed-message", field: "day" });
});

test("a leap day is a day", async () => {
  expect((await api.daily({ game: "naval", day: "2024-02-29", language: "en" })).ok).toBe(true);
});
