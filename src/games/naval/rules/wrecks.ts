// Marks the water round wrecks, under the house rule that keeps ships apart.

import { type Attack, type Battle, type Effect, sideOf, withSide } from "./battle.ts";
import { cellsAround } from "./layout.ts";
import { isIsland } from "./options.ts";
import { isTrap } from "./pieces.ts";

/** Marks the sea round each ship that `effects` sank. A trap there is shown as sprung, and does no harm. */
export function markAroundWrecks(
  before: Battle,
  effects: readonly Effect[],
): { battle: Battle; marked: NonNullable<Attack["marked"]> } {
  const { options } = before;
  if (!options.apart) return { battle: before, marked: [] };
  let battle = before;
  const marked = [];
  for (const effect of effects) {
    if (effect.type !== "sunk") continue;
    const { owner, ship } = effect;
    for (const cell of cellsAround(options.size, ship)) {
      const { marks, items } = sideOf(battle, owner);
      if (marks[cell] !== "unknown" || isIsland(options, cell)) continue;
      const item = items.find((item) => item.cell === cell)?.kind;
      const trap = item && isTrap(item) ? item : undefined;
      battle = withSide(battle, owner, { marks: marks.with(cell, trap ?? "miss") });
      marked.push({ owner, cell, ...(trap && { trap }) });
    }
  }
  return { battle, marked };
}
