import { afterAll, expect, test } from "vitest";
import { playBots } from "../../src/games/bot-match.ts";
import { setupOf } from "../../src/games/daily.ts";
import { findGame, games } from "../../src/games/index.ts";
import { dayBefore, dayOf } from "../../src/kernel/calendar.ts";
import { freshSeed } from "../../src/kernel/random.ts";
import { scoreOf } from "../../src/kernel/score.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { Api } from "../../src/protocol/api.ts";
import { startServer } from "../testing/server.ts";

const server = await startServer("--rate-limit", 1000);
const api = new Api(server.url);
afterAll(() => server.stop());

// Should midnight pass during the test, this is yesterday, whose table is still open.
const today = dayOf(Date.now());

async function tryAt(id, bot, { day = today, language = "en" } = {}) {
  const setup = setupOf({ game: findGame(id), day, language });
  const match = await playBots({ ...setup, players: setup.players.map(() => ({ name: "", bot })) });
  const score = scoreOf(match.rules.scoring(match.options, match.players.length), match.result, 0);
  return { game: id, day, language, token: freshSeed(), name: bot, entries: match.record.entries, score };
}

test.each(games)("a try at $id enters the day's table if it has a score, and only the first does", async ({ id }) => {
  const tried = await tryAt(id, "expert");
  const answer = await api.enterDaily(tried);
  if (tried.score === undefined) return expect(answer.error).toEqual({ code: "daily-no-score" });
  expect(accepted(answer)).toEqual({
    players: 1,
    lines: [{ rank: 1, name: "expert", score: tried.score, yours: true }],
  });
  expect(await api.enterDaily({ ...tried, name: "again" })).toEqual(answer);
  expect(accepted(await api.daily({ game: id, day: today, language: "en" })).lines).toMatchObject([{ yours: false }]);
});

test("each language has its table, and a forged verdict on a word is not believed", async () => {
  const tried = await tryAt("words", "easy", { language: "fr" });
  expect(accepted(await api.daily({ game: "words", day: today, language: "fr" })).players).toBe(0);
  const forged = tried.entries.map((entry) => ({ ...entry, stamp: { spelling: "anticonstitutionnellement" } }));
  expect(accepted(await api.enterDaily({ ...tried, entries: forged })).lines).toMatchObject([{ score: tried.score }]);
});

test("refuses a try that is cut short, helped, illegal or from a day to come, and a closed table takes none", async () => {
  const tried = await tryAt("chainshot", "easy");
  const [first] = tried.entries;
  const codeOf = async (changes) => (await api.enterDaily({ ...tried, ...changes })).error?.code;
  expect(await codeOf({ entries: tried.entries.slice(0, -1) })).toBe("daily-no-score");
  expect(await codeOf({ entries: [first, { at: first.at, seat: 0, act: "undo" }, ...tried.entries] })).toBe(
    "daily-no-score",
  );
  expect(await codeOf({ entries: [{ ...first, move: { row: 20, column: 0 } }] })).toBe("no-tile");
  expect(await codeOf({ day: "2999-01-01" })).toBe("daily-not-yet");
  expect(await codeOf({ game: "chess" })).toBe("unknown-game");
  expect(await codeOf({ entries: Array(9000).fill(first) })).toBeOneOf(["message-too-big", "unreachable"]);
  const old = await tryAt("chainshot", "easy", { day: dayBefore(dayBefore(today)) });
  expect(accepted(await api.enterDaily(old)).players).toBe(0);
});
