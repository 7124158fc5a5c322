// Tests the actions of Sunken Island's Keys rules, and undoing them.

import { expect, test } from "vitest";
import { accepted, startTestMatch } from "../../../../kernel/testing/random-play.ts";
import { after, attempt, cellNamed, keysStateOf, moveOf } from "../../testing/keys-diagram.ts";
import rules from "../index.ts";

const CAMP = `
  ~  #     H  ~
  ~  ~f12  .  3
  .  .     w`;
const camp = (options = {}) => keysStateOf(CAMP, { held: "ff", ...options });

test.each([
  ["move B1", undefined],
  ["move B3", undefined],
  ["move A2", "tile-sunk"],
  ["move A1", "too-far-to-move"],
  ["move B2", "too-far-to-move"],
  ["move B4", "too-far-to-move"],
  ["dry B2", undefined],
  ["dry B1", undefined],
  ["dry A1", "too-far-to-dry"],
  ["dry A2", "tile-sunk"],
  ["dry B3", "already-dry"],
  ["give 2 fire", undefined],
  ["give 2 water", "no-such-key"],
  ["give 1 fire", "nobody-here"],
  ["give 3 fire", "nobody-here"],
  ["give 4 fire", "nobody-here"],
  ["take", undefined],
])("%s: %s", (notation, code) => {
  expect(attempt(camp(), notation).error?.code).toBe(code);
});

test("each action does its work and is counted, and there is no fourth", () => {
  const state = after(camp(), "dry B1, give 2 fire, move B3");
  const { island, hands } = state.position;
  expect(island.tiles[cellNamed("B1")].level).toBe("dry");
  expect(hands.map(({ fire }) => fire)).toEqual([1, 1, 0]);
  expect(island.pawns[0]).toBe(cellNamed("B3"));
  expect(rules.stats(state)).toMatchObject({
    dried: [1, 0, 0],
    keysGiven: [1, 0, 0],
    steps: [1, 0, 0],
    searches: [0, 0, 0],
  });
  expect(attempt(state, "search").error).toEqual({ code: "no-action-left" });
});

test.each([1, 2, 3, 4])("an artefact that costs %i keys spends just those, and is taken once", (keys) => {
  const state = after(camp({ keys, held: "ffffw" }), "take");
  expect(state.position.hands[0]).toMatchObject({ fire: 4 - keys, water: 1 });
  expect(state.position.island.taken).toContain("fire");
  expect(attempt(state, "take").error).toEqual({ code: "no-artefact-here" });
  expect(attempt(camp({ keys, held: `${"f".repeat(keys - 1)}w f` }), "take").error).toEqual({
    code: "keys-missing",
    count: 1,
  });
});

test.each([0, 30, 50, 75, 100])("a search at %i in 100 finds that often, and only keys still of use", (chance) => {
  const first = camp({ chance, held: "" });
  let state = first;
  for (let search = 0; search < 10_000; search++)
    state = after({ ...state, position: { ...state.position, actionsLeft: 1 } }, "search");
  const { air, earth, fire, water } = state.position.hands[0];
  expect(air + earth).toBe(0);
  const share = chance / 100 / 2;
  const deviation = Math.sqrt(10_000 * share * (1 - share));
  for (const found of [fire, water]) expect(Math.abs(found - 10_000 * share)).toBeLessThanOrEqual(4 * deviation);
  expect(rules.stats(state).keysFound[0]).toBe(fire + water);
});

test("a failed search only costs the action", () => {
  const state = camp({ chance: 0 });
  expect(after(state, "search").position).toEqual({ ...state.position, actionsLeft: 2 });
});

test("a search is refused once all four artefacts are taken", () => {
  expect(attempt(keysStateOf("1 H 2"), "search").error).toEqual({ code: "nothing-to-find" });
});

test.each([
  ["1 ~H2", { winners: [0, 1], reason: "escaped" }],
  ["1 H 2", undefined],
  ["1 H2 f", undefined],
])("stepping onto the heliport in %s: %o", (diagram, outcome) => {
  expect(rules.outcome(after(keysStateOf(diagram), "move A2"))).toEqual(outcome);
});

test.each([
  ["move A2, move A1, move B1", 3],
  ["move A2, search, move A1", 1],
  ["move A2, end", 0],
])("after %s, %i actions can be undone", async (notations, count) => {
  const match = await startTestMatch(rules, { options: {}, seats: 2 }, "undo");
  for (const notation of notations.split(", ")) accepted(match.play(0, moveOf(notation), 0));
  let undone = 0;
  while (match.undo(match.waitingFor[0], 0).ok) undone++;
  expect(undone).toBe(count);
});
