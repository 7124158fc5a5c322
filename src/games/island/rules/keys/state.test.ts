// Tests the setup, the options and the difficulty presets of Sunken Island's Keys rules.

import fc from "fast-check";
import { expect, test } from "vitest";
import { checkSetup } from "../../../../kernel/setup.ts";
import { cellNamed, startKeys } from "../../testing/keys-diagram.ts";
import rules from "../index.ts";
import { isHarderThanGentle, isNearlyHopeless, PRESETS, presetOf } from "./difficulty.ts";

const CORNERS = ["A1", "F6", "A6", "F1"].map(cellNamed);

test("the island starts dry, with explorers in the corners and five distinct goals away from them", () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 2, max: 4 }), (seed, seats) => {
      const { tiles, pawns } = startKeys({}, seats, seed).position.island;
      expect(tiles.map(({ level }) => level)).toEqual(Array(36).fill("dry"));
      expect(new Set(tiles.map(({ place }) => place)).size).toBe(36);
      expect(pawns).toEqual(CORNERS.slice(0, seats));
      const goals = tiles.map(({ place, artefact }) => (place === "heliport" ? place : artefact));
      expect(goals.filter(Boolean).sort()).toEqual(["air", "earth", "fire", "heliport", "water"]);
      expect(CORNERS.filter((cell) => goals[cell])).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("another seed lays another island", () => {
  expect(startKeys({}, 4, "one").position.island).not.toEqual(startKeys({}, 4, "two").position.island);
});

test("the defaults are the Original preset", () => {
  const { options } = startKeys().position;
  expect(options).toMatchObject({ rules: "keys", floods: 3, chance: 75, keys: 1, strict: false });
  expect([options, { ...options, floods: 2 }, { ...options, keys: 3 }].map(presetOf)).toEqual([
    "original",
    "gentle",
    undefined,
  ]);
});

test.each([
  [{ rules: "dice" }, 4, "bad-option"],
  [{ floods: 4 }, 4, "bad-option"],
  [{ keys: 5 }, 4, "bad-option"],
  [{ chance: 101 }, 4, "bad-option"],
  [{ chance: 12.5 }, 2, undefined],
  [{}, 1, "seats-between"],
  [{}, 5, "seats-between"],
])("%o for %i explorers: %s", (options, seats, code) => {
  expect(checkSetup(rules, options, seats).error?.code).toBe(code);
});

test.each([
  [PRESETS.gentle, false, false],
  [PRESETS.original, false, true],
  [PRESETS.hard, false, true],
  [{ strict: true }, true, true],
  [{ keys: 4 }, true, true],
  [{ floods: 1, chance: 0 }, true, true],
  [{ floods: 1 }, false, false],
])("%o is nearly hopeless: %s; harder than Gentle: %s", (changes, hopeless, harder) => {
  const options = { ...PRESETS.original, ...changes };
  expect([isNearlyHopeless(options), isHarderThanGentle(options)]).toEqual([hopeless, harder]);
});
