import { expect, test } from "vitest";
import { seatResultsOf } from "./results.ts";

const rules = { scoring: () => ({ mode: {}, stat: "points" }) };

test.each([
  ["a win", { winners: [1], placings: [2, 1] }, "lost won"],
  ["a draw above a third", { winners: [], draw: true, placings: [1, 3, 1] }, "drawn lost drawn"],
  ["a team's defeat", { winners: [] }, "lost lost"],
  ["two forfeits", { winners: [], reason: "forfeited", placings: [1, 1], gaveUp: [0, 1] }, "lost lost"],
  ["a match that the server stopped", { winners: [], reason: "too-long", placings: [1, 1] }, "none none"],
  ["a solo run that ends", { winners: [] }, "none"],
  ["a solo win", { winners: [0] }, "won"],
])("the results of %s", (_what, outcome, expected) => {
  const players = expected.split(" ");
  const results = seatResultsOf({ rules, players, result: { outcome, stats: {} } });
  expect(results.map(({ result }) => result)).toEqual(players);
});
