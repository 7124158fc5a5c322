// Tests which opponents the end screen suggests.

import { expect, test } from "vitest";
import { withNextOpponents } from "./next-opponent.ts";

test.each([
  ["person easy", "won", "person medium"],
  ["medium person medium", "lost", "easy person easy"],
  ["person expert", "won", undefined],
  ["person easy", "lost", undefined],
  ["person medium", "even", undefined],
  ["person easy medium", "won", undefined],
  ["person person easy", "won", undefined],
  ["person", "won", undefined],
])("%s, %s: %s", (seats, result, expected) => {
  const players = seats.split(" ").map((kind) => (kind === "person" ? { name: "Ada" } : { name: "", bot: kind }));
  const next = withNextOpponents(players, ["easy", "medium", "expert"], result);
  expect(next?.map(({ bot }) => bot ?? "person").join(" ")).toBe(expected);
});
