import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY_MS } from "../../kernel/calendar.ts";
import { FIRST_RATING, isProvisional, ratingAfter, ratingAfterIdle } from "./glicko.ts";

const player = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });

test("the worked example of Glickman's paper", () => {
  const after = ratingAfter(player(1500, 200), [
    { opponent: player(1400, 30), result: "won" },
    { opponent: player(1550, 100), result: "lost" },
    { opponent: player(1700, 300), result: "lost" },
  ]);
  // The paper rounds at each step, and so prints 1464.06 for 1464.05.
  expect(after.rating).toBeCloseTo(1464.06, 1);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

test("a win raises a rating and a loss lowers it, with a draw between the two", () => {
  const any = fc
    .tuple(fc.integer({ min: 800, max: 2400 }), fc.integer({ min: 40, max: 350 }))
    .map((pair) => player(...pair));
  fc.assert(
    fc.property(any, any, (own, opponent) => {
      const [won, drawn, lost] = ["won", "drawn", "lost"].map(
        (result) => ratingAfter(own, [{ opponent, result }]).rating,
      );
      return won > own.rating && own.rating > lost && won > drawn && drawn > lost;
    }),
    { seed: 1 },
  );
});

test.each([
  [0, 60, false],
  [7, 60.9, false],
  [700, 120.3, true],
  [70_000, FIRST_RATING.deviation, true],
])("after %i days without a match, a deviation of 60 is %f", (days, deviation, provisional) => {
  const after = ratingAfterIdle(player(1700, 60), days * DAY_MS);
  expect([after.rating, isProvisional(after)]).toEqual([1700, provisional]);
  expect(after.deviation).toBeCloseTo(deviation, 1);
});
