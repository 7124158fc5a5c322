import { afterAll, expect, test } from "vitest";
import { playBots } from "../../src/games/bot-match.ts";
import { setupOf } from "../../src/games/daily.ts";
import { findGame } from "../../src/games/index.ts";
import { dayOf } from "../../src/kernel/calendar.ts";
import { freshSeed } from "../../src/kernel/random.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { Api } from "../../src/protocol/api.ts";
import { MAX_MESSAGE_BYTES } from "../../src/protocol/limits.ts";
import { startServer } from "../testing/server.ts";

const server = await startServer("--rate-limit", 1000);
const api = new Api(server.url);
afterAll(() => server.stop());

// Should midnight pass during the test, this is yesterday, whose table is still open.
const today = dayOf(Date.now());

test("a try that is too long for a message enters the day's table, which anyone can read", async () => {
  const which = { game: "panels", day: today, language: "en" };
  const { record, stats } = await playBots({
    ...setupOf({ ...which, game: findGame("panels") }),
    players: [{ name: "", bot: "expert" }],
  });
  const line = { rank: 1, name: "Zoé", score: stats.score[0] };
  expect(JSON.stringify(record.entries).length).toBeGreaterThan(MAX_MESSAGE_BYTES);
  const entered = await api.enterDaily({ ...which, token: freshSeed(), name: "Zoé", entries: record.entries });
  expect(accepted(entered)).toEqual({ players: 1, lines: [{ ...line, yours: true }] });
  expect(accepted(await api.daily(which)).lines).toEqual([{ ...line, yours: false }]);
  expect((await api.daily({ ...which, day: "soon" })).error).toMatchObject({ code: "malformed-message", field: "day" });
});
