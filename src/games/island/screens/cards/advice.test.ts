// Tests `savableTiles`, which decides whether a player who holds a special card is asked before a flood card is drawn.

import { expect, test } from "vitest";
import { heliportOf, withLevel } from "../../rules/island.ts";
import { startCards } from "../../testing/cards-diagram.ts";
import { savableTiles } from "./advice.ts";

const { position } = startCards();
const heliport = heliportOf(position.island);
const plain = position.island.tiles.findIndex(({ place }) => place === "palms");

test.each([
  ["Sandbags could save the heliport", "sandbags", "flood", "flooded", [[heliport]], [heliport]],
  ["a Helicopter could not", "helicopter", "flood", "flooded", [[heliport]], []],
  ["a treasure card sinks nothing", "sandbags", "treasure", "flooded", [[heliport]], []],
  ["a dry heliport only floods", "sandbags", "flood", "dry", [[heliport]], []],
  ["its card lies under those that come first", "sandbags", "flood", "flooded", [[plain], [heliport]], []],
])("the tiles that a special card could save: %s", (_, card, deck, level, floodDeck, wanted) => {
  const island = withLevel(withLevel(position.island, heliport, level), plain, "flooded");
  expect(
    savableTiles({ ...position, island, floodDeck, hands: [[card], []], drawing: { deck, left: 1 } }, [0]),
  ).toEqual(wanted);
});
