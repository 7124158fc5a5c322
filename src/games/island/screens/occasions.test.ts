import { expect, test } from "vitest";
import en from "../text/en.json";
import { findOccasion } from "./occasions.ts";

const players = [{ name: "" }, { name: "", bot: "easy" }, { name: "", bot: "expert" }];

test.each([
  [{ type: "gave", seat: 0, to: 2 }, 4, 2, "gift"],
  [{ type: "took", seat: 0 }, 4, 1, "took"],
  [{ type: "took", seat: 0 }, 5, 2, "took"],
  [{ type: "took", seat: 1 }, 4, 2, "took"],
  [{ type: "rose", seat: 2 }, 5, 1, "rose"],
  [{ type: "sank", cell: 7 }, 4, 1, "sank"],
])("on %j at turn %i, seat %i speaks of “%s”", (event, turn, seat, topic) => {
  expect(findOccasion(event, { players, turn, sinkings: 1 })).toMatchObject({ seat, topic });
  for (const remarks of Object.values(en.remarks)) expect(remarks[topic].length).toBeGreaterThan(0);
});

test("the first tile to sink draws a remark, and then every third", () => {
  const speaks = (sinkings) => findOccasion({ type: "sank", cell: 0 }, { players, turn: 1, sinkings }) !== undefined;
  expect([1, 2, 3, 4, 5, 6, 7].filter(speaks)).toEqual([1, 4, 7]);
});

test("a lone bot says nothing of its own deed", () => {
  const situation = { players: players.slice(0, 2), turn: 1, sinkings: 0 };
  expect(findOccasion({ type: "took", seat: 1 }, situation)).toBeUndefined();
});
