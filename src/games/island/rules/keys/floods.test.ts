// Tests the floods that end a turn under Sunken Island's Keys rules, and the endings that they cause.

import fc from "fast-check";
import { expect, test } from "vitest";
import { Chance, streamOf } from "../../../../kernel/random.ts";
import { after, attempt, cellNamed, keysStateOf, startKeys } from "../../testing/keys-diagram.ts";
import rules from "../index.ts";
import { floodTile } from "./floods.ts";

const floodAt = (diagram, name, options = {}, seed = "tide") =>
  floodTile(
    keysStateOf(diagram.replaceAll("/", "\n"), options).position,
    cellNamed(name),
    new Chance(streamOf(seed, "tide")),
  );

test("a turn ends with so many distinct floods, on tiles that are not sunk", () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 1, max: 3 }), (seed, floods) => {
      const before = keysStateOf("# # # # # #\n~ ~ ~ ~ ~ ~\n. . . . . .\n1 H 2 f", { floods, seed });
      const { state, events } = attempt(before, "end").value;
      const changes = before.position.island.tiles.flatMap(({ level }, cell) => {
        const now = state.position.island.tiles[cell].level;
        return now === level ? [] : [`${level} ${now}`];
      });
      expect([events.length, changes.length]).toEqual([floods, floods]);
      expect(["dry flooded", "flooded sunk"]).toEqual(expect.arrayContaining(changes));
    }),
    { seed: 1 },
  );
});

test("turns go round, each with three actions, however many were passed", () => {
  const first = startKeys({ floods: 1 }, 3);
  const states = ["search, end", "end, end", "end, end, end"].map((notations) => after(first, notations));
  expect(states.map((state) => [...rules.waitingFor(state), state.position.actionsLeft])).toEqual([
    [1, 3],
    [2, 3],
    [0, 3],
  ]);
});

test("an explorer whose tile sinks is washed onto any adjacent tile that is not sunk", () => {
  const targets = Array.from(
    { length: 40 },
    (_, seed) => floodAt("H # f / ~ ~1 . / 2 #", "B2", {}, `${seed}`).position.island.pawns[0],
  );
  expect(new Set(targets)).toEqual(new Set(["B1", "B3"].map(cellNamed)));
});

test.each([
  ["1 H 2 f", "A2", {}, undefined],
  ["1 H 2 f", "A2", { strict: true }, "heliport-flooded A2"],
  ["1 H 2 f", "A4", { strict: true }, undefined],
  ["1 ~H 2 f", "A2", {}, "heliport-sunk A2"],
  ["1 H 2 ~f", "A4", {}, "artefact-sunk A4"],
  ["~1 # H 2 f / #", "A1", {}, "drowned A1"],
  ["1 ~ H 2 f / #", "A2", {}, "walled-in A1"],
  ["1 . H 2 f / #", "A2", {}, undefined],
  [". ~1 # H 2 f / # #", "A2", {}, "walled-in A1"],
  ["~1 H2 / #", "A1", {}, "escaped A2"],
])("in %s, a flood on %s with %o: %s", (diagram, name, options, expected) => {
  const [reason, where] = expected?.split(" ") ?? [];
  expect(floodAt(diagram, name, options).position.ending).toEqual(
    reason && expect.objectContaining({ reason, cell: cellNamed(where) }),
  );
});

test("the tile of an artefact that is taken may sink", () => {
  const { position } = after(keysStateOf("~f1 . H 2", { held: "f" }), "take");
  expect(floodTile(position, 0, new Chance(streamOf("any", "tide"))).position.ending).toBeUndefined();
});

test("the floods stop at the one that loses, and nobody wins", () => {
  const { state, events } = attempt(keysStateOf(`~H1 ~f2 # # # #${"\n# # # # # #".repeat(5)}`), "end").value;
  expect(events).toHaveLength(1);
  expect(rules.outcome(state).winners).toEqual([]);
});
