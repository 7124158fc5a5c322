import { expect, test } from "vitest";
import en from "../text/en.json";
import { findOccasion } from "./occasions.ts";

const [PERSON, BOT] = [0, 1];

test.each([
  [BOT, 5, ["hit", "trap"], "trapped", "sad"],
  [PERSON, 5, ["sunk", "trap"], "trapWorked", "glad"],
  [BOT, 5, ["hit", "sunk"], "sank", "glad"],
  [PERSON, 5, ["sunk"], "shipLost", "sad"],
  [BOT, 4, ["hit"], "hit", "glad"],
  [PERSON, 5, ["hit"], "damaged", "sad"],
  [PERSON, 7, ["miss"], "dodged", "glad"],
])("when seat %i at turn %i causes %j, the bot speaks of “%s”", (seat, turn, types, topic, mood) => {
  const attack = { type: "attack", seat, turn, effects: types.map((type) => ({ type })) };
  expect(findOccasion([attack], BOT)).toEqual({ seat: BOT, topic, mood });
  for (const remarks of Object.values(en.remarks)) expect(remarks[topic].length).toBeGreaterThan(0);
});

test.each([
  [BOT, 5, ["hit"]],
  [PERSON, 6, ["miss"]],
  [PERSON, 7, ["miss", "hit"]],
  [BOT, 7, ["miss"]],
])("when seat %i at turn %i causes %j, the bot says nothing", (seat, turn, types) => {
  const attack = { type: "attack", seat, turn, effects: types.map((type) => ({ type })) };
  expect(findOccasion([attack], BOT)).toBeUndefined();
});
