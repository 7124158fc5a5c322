import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { playBots } from "../../catalog/bot-match.ts";
import { setupOf } from "../../catalog/daily.ts";
import { findGame, games } from "../../catalog/games.ts";
import { loadLexicon } from "../../games/words/rules/lexicon.ts";
import { randomSeed } from "../../kernel/random.ts";
import { scoreOf } from "../../kernel/score.ts";
import { accepted } from "../../kernel/testing/random-play.ts";
import { openDatabase } from "../db/database.ts";
import { enterDaily, readDaily } from "./attempts.ts";
import { DayTables } from "./queries.ts";

const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
const db = await openDatabase({ folder });
afterAll(() => db.destroy().finally(() => rmSync(folder, { recursive: true, force: true })));

const tables = new DayTables(db);
const today = "2027-01-10";
const enter = (tried, now = `${today}T12:00Z`) =>
  enterDaily(tables, tried, tried.token, Date.parse(now), async () => undefined);

async function tryAt(id, bot, { day = today, language = "en" } = {}) {
  const setup = setupOf({ game: findGame(id), day, language });
  const match = await playBots({ ...setup, players: setup.players.map(() => ({ name: "", bot })) });
  const score = scoreOf(match.rules.scoring(match.options, match.players.length), match.result, 0);
  return { game: id, day, language, token: randomSeed(), name: bot, entries: match.record.entries, score };
}

test.each(games)("a try at $id enters the day's table, and only the first does", async ({ id }) => {
  const tried = await tryAt(id, "expert");
  const answer = await enter(tried);
  expect(accepted(answer)).toEqual({
    players: 1,
    lines: [{ rank: 1, name: "expert", score: tried.score, yours: true }],
  });
  expect(await enter({ ...tried, name: "again" })).toEqual(answer);
  expect(accepted(await readDaily(tables, { game: id, day: today, language: "en" })).lines).toMatchObject([
    { yours: false },
  ]);
});

test("each language has its table, and a forged verdict on a word is not believed", async () => {
  const tried = await tryAt("words", "easy", { language: "fr" });
  expect(accepted(await readDaily(tables, { game: "words", day: today, language: "fr" })).players).toBe(0);
  const forged = tried.entries.map((entry) => ({ ...entry, stamp: { spelling: "anticonstitutionnellement" } }));
  expect(accepted(await enter({ ...tried, entries: forged })).lines).toMatchObject([{ score: tried.score }]);
});

test("a try with a word that the server's list lacks enters without that word", async () => {
  const tried = await tryAt("words", "easy", { day: "2027-01-09" });
  const [roll, first, ...rest] = tried.entries;
  const { find } = await loadLexicon("en");
  const backwards = tried.entries.flatMap(({ move }) => (move?.word ? [[...move.word].reverse().join("")] : []));
  const word = backwards.find((letters) => !find(letters) && !letters.includes("q"));
  const entries = [roll, { ...first, move: { type: "word", word }, stamp: { spelling: word } }, first, ...rest];
  expect(accepted(await enter({ ...tried, entries })).lines).toMatchObject([{ score: tried.score }]);
});

test("refuses a try that is cut short, helped, illegal or from a day to come, and a closed table takes none", async () => {
  const tried = await tryAt("chainshot", "easy");
  const [first] = tried.entries;
  const codeOf = async (changes) => (await enter({ ...tried, ...changes })).error?.code;
  expect(await codeOf({ entries: tried.entries.slice(0, -1) })).toBe("daily-no-score");
  expect(await codeOf({ entries: [first, { at: first.at, seat: 0, act: "undo" }, ...tried.entries] })).toBe(
    "daily-no-score",
  );
  expect(await codeOf({ entries: [{ ...first, move: { row: 20, column: 0 } }] })).toBe("no-tile");
  expect(await codeOf({ day: "2999-01-01" })).toBe("daily-not-yet");
  expect(await codeOf({ game: "chess" })).toBe("unknown-game");
  const old = await tryAt("chainshot", "easy", { day: "2027-01-08" });
  expect(accepted(await enter(old, "2027-01-10T00:00Z")).players).toBe(0);
  expect(accepted(await enter(old, "2027-01-09T23:59Z")).players).toBe(1);
});
