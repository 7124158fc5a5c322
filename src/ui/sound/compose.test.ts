// Tests the notation in which music is written.

import { expect, test } from "vitest";
import { hzOf, stepsOf } from "./compose.ts";
import { loopOf } from "./music.ts";

const instrument = (hz, seconds) => [{ hz: Math.round(hz), seconds, gain: 1 }];

test.each([
  ["A4", 440],
  ["C4", 261.63],
  ["F#3", 185],
  ["Bb5", 932.33],
])("%s is %d Hz", (note, hz) => expect(hzOf(note)).toBeCloseTo(hz, 1));

test("a line has notes, held notes, rests and chords, and a bar line takes no time", () => {
  const steps = stepsOf(instrument, "A4 - - . | A3+A5", 0.5);
  expect(steps.map((sound) => sound.map(({ hz, seconds }) => `${hz} for ${seconds}`))).toEqual([
    ["440 for 1.5"],
    [],
    [],
    [],
    ["220 for 0.5", "880 for 0.5"],
  ]);
});

test("a short part repeats, and one that does not divide the loop is refused, as is a wrong note", () => {
  const loop = (...lines) => loopOf({ stepSeconds: 1, parts: lines.map((notes) => ({ instrument, notes })) });
  expect(loop("A4 . . .", "x .").map((sound) => sound.length)).toEqual([2, 0, 1, 0]);
  expect(() => loop("A4 . . .", "x . .")).toThrow("Part 1 has 3 steps, in a loop of 4");
  expect(() => loop("H4")).toThrow("“H4” is not a note");
});
