import { expect, test } from "vitest";
import { Match } from "./match.ts";
import { playMatch } from "./play-match.ts";
import { parseRecord } from "./record.ts";
import { RefusedMoveError } from "./scheduler.ts";
import { race } from "./testing/race.ts";

const game = { id: "race", rules: race, bots: { easy: { create: () => ({ decide: () => ({ move: 1 }) }) } } };
const botThat = (decide, name) => ({ name, create: () => ({ decide }) });

test("a bot that returns a promise plays the same match as one that answers at once", async () => {
  const decision = { move: 5, afterMs: 400 };
  const later = await playMatch(game, [
    botThat(() => new Promise((resolve) => setImmediate(resolve, decision))),
    "easy",
  ]);
  const atOnce = await playMatch(game, [botThat(() => decision), "easy"]);
  expect(later.record.entries).toEqual(atOnce.record.entries);
  expect(later.outcome.winners).toEqual([0]);
});

test.each([
  ["Blind", { name: "Blind", program: true }],
  [undefined, { name: "" }],
  [`${"a".repeat(23)}😀 and more`, { name: "a".repeat(23), program: true }],
])("a bot named %s is in a record that opens", async (name, player) => {
  const { record } = await playMatch(game, [botThat(() => ({ move: 5 }), name), "easy"]);
  expect(parseRecord(record).value.players).toEqual([player, { name: "", bot: "easy" }]);
});

test("a refused move throws, with a record that replays up to there", async () => {
  const moves = [2, 2, "jump"];
  const error = await playMatch(game, [botThat(() => ({ move: moves.shift() })), "easy"]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RefusedMoveError);
  expect(error).toMatchObject({ seat: 0, move: "jump", refusal: { code: "malformed-move" } });
  expect(Match.replay(race, error.record).value).toMatchObject({ length: 2, waitingFor: [0] });
});
