// Tests duels, solo play and the options that change the board.

import { expect, test } from "vitest";
import { Match } from "../../../kernel/match.ts";
import { Scheduler } from "../../../kernel/scheduler.ts";
import { categoryKey } from "../../../kernel/score.ts";
import { accepted, startTestMatch } from "../../../kernel/testing/random-play.ts";
import rules from "./index.ts";
import { boardsOf } from "./state.ts";
import { loadVocabulary } from "./vocabulary.ts";

const { wordsOn } = await loadVocabulary({ language: "en" });

async function rolled(options, seats, seed = "modes") {
  const match = await startTestMatch(rules, { options, seats }, seed);
  for (const seat of match.waitingFor) accepted(match.play(seat, { type: "start" }, 0));
  const { tray } = match.state.turns[0];
  const enter = (seat, word) => match.play(seat, { type: "word", word }, 0);
  return { match, tray, enter, words: wordsOn(tray).map(({ spelling }) => spelling) };
}

test("a duel’s round outlasts a seat that ends early, and keeps words secret until the clock ends it", async () => {
  const { match, enter, words } = await rolled({ mode: "duel" }, 3);
  const word = words.find(({ length }) => length > 4);
  accepted(enter(0, word));
  accepted(match.play(0, { type: "end" }, 1000));
  expect([match.waitingFor, match.deadline.dueAt, boardsOf(match.view(0), 0)]).toEqual([[1, 2], 60_000, []]);
  const sentTo = (viewer) => JSON.stringify([match.view(viewer), match.logFor(viewer)]);
  const known = (viewer) => words.filter((other) => sentTo(viewer).includes(`"${other}"`) && other.length > 4);
  expect([0, 1, "spectator"].map(known)).toEqual([[word], [], []]);
  expect(match.view(1).turns[0].hidden).toBe(1);
  while (match.deadline) new Scheduler(match).next().run();
  expect([match.elapsed, match.waitingFor]).toEqual([60_000, [0, 1, 2]]);
  expect(boardsOf(match.view(1), 0)[0].found).toEqual([word]);
});

test.each([
  [true, [1, 0, 0]],
  [false, [2, 1, 0]],
])("with cancel %s, the seats keep %j words", async (cancel, kept) => {
  const { match, enter, words } = await rolled({ mode: "duel", rounds: 1, cancel }, 3);
  for (const verdict of [enter(0, words[0]), enter(0, words[1]), enter(1, words[0])]) accepted(verdict);
  while (match.deadline) new Scheduler(match).next().run();
  expect([match.stats.words, match.outcome.winners]).toEqual([kept, [0]]);
});

test("untimed solo play has no clock, and heeds the size and the minimum length", async () => {
  const { match, tray, enter, words } = await rolled(
    { mode: "solo", rounds: 1, timed: false, size: 5, minLength: 4 },
    1,
  );
  expect([match.deadline, tray.length]).toEqual([undefined, 25]);
  expect(
    enter(
      0,
      words.find(({ length }) => length === 3),
    ).error,
  ).toMatchObject({ code: "too-short", min: 4 });
  accepted(match.play(0, { type: "end" }, 9_000_000));
  expect(match.outcome).toEqual({ winners: [], reason: "all-played" });
});

test("a rich board has 32 common words, and dice that give none are still rolled", async () => {
  for (const seed of "abc") {
    const { tray } = await rolled({ rich: true }, 2, seed);
    expect(wordsOn(tray).filter(({ usage }) => usage === "common").length).toBeGreaterThanOrEqual(32);
  }
  expect((await rolled({ rich: true, dice: Array(9).fill([..."zzzzzz"]) }, 2)).tray.join("")).toBe("zzzzzzzzz");
});

test.each([[Array(10).fill([..."abcdef"])], [Array(9).fill([..."abcde"])], [Array(9).fill([..."ABCDEF"])]])(
  "own dice of the wrong number or shape are refused",
  (dice) =>
    expect(Match.start(rules, { game: "words", options: { dice }, players: [{ name: "" }, { name: "" }] }).ok).toBe(
      false,
    ),
);

test("the default match keeps its score category", async () => {
  const { match } = await rolled({}, 2);
  expect(categoryKey(rules.scoring(match.options, 2).mode)).toBe("language=en,points=original,seconds=60,turns=6");
});
