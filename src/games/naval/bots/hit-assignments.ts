// Enumerates the ways in which the ships still afloat could lie over the open hits (hits on ships not yet sunk).

import type { Cell } from "../../../kernel/grid.ts";
import type { Placement, ShipGroup } from "./placements.ts";

/**
 * A set of ship placements that covers every open hit. Its arrays are reused, so it is valid only during the callback.
 */
export interface HitAssignment {
  readonly placements: readonly Placement[];
  /** 1 on each cell of those placements, and 0 elsewhere. */
  readonly taken: Uint8Array;
  /** For each ship group, how many of its ships cover no hit. */
  readonly unassigned: readonly number[];
}

/**
 * Roughly how much likelier a placement becomes with each hit that it covers. It guides the sampling, and does not bias
 * the result.
 */
const HIT_PRIORITY = 6;
const GOLDEN_RATIO = 0.618033988749895;

function isFree({ cells }: Placement, taken: Uint8Array): boolean {
  for (const cell of cells) if (taken[cell]) return false;
  return true;
}

/**
 * Calls `visit` for every way to lay ships over the hits. When there are many more than `effort`, it visits an evenly
 * spread sample, and raises the weights to stand for the ones left out.
 */
export function visitHitAssignments(
  groups: readonly ShipGroup[],
  hits: readonly Cell[],
  cellCount: number,
  effort: number,
  visit: (assignment: HitAssignment, weight: number) => void,
): void {
  const taken = new Uint8Array(cellCount);
  const placements: Placement[] = [];
  const unassigned = groups.map(({ ships }) => ships);
  const choicesByHit = hits.map((hit) =>
    groups.flatMap(({ overHits, clear }, group) =>
      overHits
        .filter(({ cells }) => cells.includes(hit))
        .map((placement) => {
          const explained = placement.cells.filter((cell) => hits.includes(cell)).length;
          return { placement, group, priority: (placement.weight * HIT_PRIORITY ** explained) / (clear.length + 1) };
        }),
    ),
  );
  let phase = 0;

  function extend(weight: number, budget: number): void {
    const next = choicesByHit[hits.findIndex((hit) => !taken[hit])];
    if (!next) {
      visit({ placements, taken, unassigned }, weight);
      return;
    }
    const choices = next.filter(({ placement, group }) => unassigned[group] && isFree(placement, taken));
    const total = choices.reduce((sum, { priority }) => sum + priority, 0);
    phase = (phase + GOLDEN_RATIO) % 1;
    let due = phase;
    for (const { placement, group, priority } of choices) {
      const share = (budget * priority) / total;
      const kept = Math.min(1, share);
      due += kept;
      if (due < 1) continue;
      due -= 1;
      const ships = unassigned[group] ?? 0;
      unassigned[group] = ships - 1;
      for (const cell of placement.cells) taken[cell] = 1;
      placements.push(placement);
      extend((weight * placement.weight * ships) / kept, Math.max(1, share));
      for (const cell of placement.cells) taken[cell] = 0;
      placements.pop();
      unassigned[group] = ships;
    }
  }
  extend(1, effort);
}
