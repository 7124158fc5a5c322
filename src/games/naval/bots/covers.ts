import type { Cell } from "../../../kernel/grid.ts";
import type { Berth, Squadron } from "./prospects.ts";

/** One way to account for every open hit. It is valid only during the visit. */
export interface Cover {
  readonly berths: readonly Berth[];
  /** 1 on each cell of those berths. */
  readonly taken: Uint8Array;
  /** For each squadron, how many ships lie elsewhere. */
  readonly spare: readonly number[];
}

/** Roughly how much likelier a berth becomes with each hit that it explains. It steers the effort, not the result. */
const HIT_PROMISE = 6;
const GOLDEN_RATIO = 0.618033988749895;

function isFree({ cells }: Berth, taken: Uint8Array): boolean {
  for (const cell of cells) if (taken[cell]) return false;
  return true;
}

/**
 * Visits every way to lay ships over the hits. When there are many more than `effort`, it visits an evenly spread
 * sample, and raises the weights to stand for those left out.
 */
export function visitCovers(
  squadrons: readonly Squadron[],
  hits: readonly Cell[],
  cellCount: number,
  effort: number,
  visit: (cover: Cover, weight: number) => void,
): void {
  const taken = new Uint8Array(cellCount);
  const berths: Berth[] = [];
  const spare = squadrons.map(({ ships }) => ships);
  const choicesByHit = hits.map((hit) =>
    squadrons.flatMap(({ struck, clear }, squadron) =>
      struck
        .filter(({ cells }) => cells.includes(hit))
        .map((berth) => {
          const explained = berth.cells.filter((cell) => hits.includes(cell)).length;
          return { berth, squadron, promise: (berth.weight * HIT_PROMISE ** explained) / (clear.length + 1) };
        }),
    ),
  );
  let phase = 0;

  function extend(weight: number, budget: number): void {
    const next = choicesByHit[hits.findIndex((hit) => !taken[hit])];
    if (!next) {
      visit({ berths, taken, spare }, weight);
      return;
    }
    const choices = next.filter(({ berth, squadron }) => spare[squadron] && isFree(berth, taken));
    const total = choices.reduce((sum, { promise }) => sum + promise, 0);
    phase = (phase + GOLDEN_RATIO) % 1;
    let due = phase;
    for (const { berth, squadron, promise } of choices) {
      const share = (budget * promise) / total;
      const kept = Math.min(1, share);
      due += kept;
      if (due < 1) continue;
      due -= 1;
      const ships = spare[squadron] ?? 0;
      spare[squadron] = ships - 1;
      for (const cell of berth.cells) taken[cell] = 1;
      berths.push(berth);
      extend((weight * berth.weight * ships) / kept, Math.max(1, share));
      for (const cell of berth.cells) taken[cell] = 0;
      berths.pop();
      spare[squadron] = ships;
    }
  }
  extend(1, effort);
}
