import { expect, test } from "vitest";
import { playBots } from "../../catalog/bot-match.ts";
import { setupOf } from "../../catalog/daily.ts";
import { findGame, games } from "../../catalog/games.ts";
import { loadLexicon } from "../../games/words/rules/lexicon.ts";
import { randomSeed } from "../../kernel/random.ts";
import { scoreOf } from "../../kernel/score.ts";
import { accepted } from "../../kernel/testing/random-play.ts";
import { openTestStore } from "../testing/database.ts";
import { enterDaily, readDaily } from "./attempts.ts";
import { verifyDailyScore } from "./challenge.ts";

const { db } = await openTestStore();

const today = "2027-01-10";
const enter = (attempt, now = `${today}T12:00Z`) => enterDaily(db, attempt, Date.parse(now), verifyDailyScore);

async function attemptAt(id, bot, { day = today, language = "en" } = {}) {
  const setup = setupOf({ game: findGame(id), day, language });
  const match = await playBots({ ...setup, players: setup.players.map(() => ({ name: "", bot })) });
  const score = scoreOf(match.rules.scoring(match.options, match.players.length), match.result, 0);
  return { game: id, day, language, token: randomSeed(), name: bot, entries: match.record.entries, score };
}

test.each(games)("an attempt at $id enters the day's leaderboard, and only the first does", async ({ id }) => {
  const attempt = await attemptAt(id, "expert");
  const answer = await enter(attempt);
  expect(accepted(answer)).toEqual({
    players: 1,
    lines: [{ rank: 1, name: "expert", score: attempt.score, yours: true }],
  });
  expect(await enter({ ...attempt, name: "again" })).toEqual(answer);
  expect(accepted(await readDaily(db, { game: id, day: today, language: "en" })).lines).toMatchObject([
    { yours: false },
  ]);
});

test("each language has its leaderboard, and a forged stamp on a word is not believed", async () => {
  const attempt = await attemptAt("words", "easy", { language: "fr" });
  expect(accepted(await readDaily(db, { game: "words", day: today, language: "fr" })).players).toBe(0);
  const forged = attempt.entries.map((entry) => ({ ...entry, stamp: { spelling: "anticonstitutionnellement" } }));
  expect(accepted(await enter({ ...attempt, entries: forged })).lines).toMatchObject([{ score: attempt.score }]);
});

test("an attempt with a word that the server's list lacks enters without that word", async () => {
  const attempt = await attemptAt("words", "easy", { day: "2027-01-09" });
  const [roll, first, ...rest] = attempt.entries;
  const { find } = await loadLexicon("en");
  const backwards = attempt.entries.flatMap(({ move }) => (move?.word ? [[...move.word].reverse().join("")] : []));
  const word = backwards.find((letters) => !find(letters) && !letters.includes("q"));
  const entries = [roll, { ...first, move: { type: "word", word }, stamp: { spelling: word } }, first, ...rest];
  expect(accepted(await enter({ ...attempt, entries })).lines).toMatchObject([{ score: attempt.score }]);
});

test("refuses an attempt that is cut short, helped, illegal or from a day to come, and a closed leaderboard takes none", async () => {
  const attempt = await attemptAt("chainshot", "easy");
  const [first] = attempt.entries;
  const codeOf = async (changes) => (await enter({ ...attempt, ...changes })).error?.code;
  expect(await codeOf({ entries: attempt.entries.slice(0, -1) })).toBe("daily-no-score");
  expect(await codeOf({ entries: [first, { at: first.at, seat: 0, act: "undo" }, ...attempt.entries] })).toBe(
    "daily-no-score",
  );
  expect(await codeOf({ entries: [{ ...first, move: { row: 20, column: 0 } }] })).toBe("no-tile");
  expect(await codeOf({ day: "2999-01-01" })).toBe("daily-not-yet");
  expect(await codeOf({ game: "chess" })).toBe("unknown-game");
  const old = await attemptAt("chainshot", "easy", { day: "2027-01-08" });
  expect(accepted(await enter(old, "2027-01-10T00:00Z")).players).toBe(0);
  expect(accepted(await enter(old, "2027-01-09T23:59Z")).players).toBe(1);
});
