// Uses the counts that sonars returned to update the chances of where ships lie, by Bayes' rule.

import type { Cell } from "../../../kernel/grid.ts";
import { footprint } from "../rules/aim.ts";
import { isIsland, type Options } from "../rules/options.ts";
import type { PlacementDistribution } from "./placement-distribution.ts";
import type { Target } from "./placements.ts";

/** What a sonar count says about the cells that are still unresolved. */
export interface SonarConstraint {
  /** The unresolved sea cells of its square. */
  readonly cells: readonly Cell[];
  /** 1 on each of those cells. */
  readonly within: Uint8Array;
  /** How many of them hold a ship or a black hole. */
  readonly count: number;
  /** The chances that they hold 0, 1, 2… black holes. */
  readonly holes: readonly number[];
}

/** A black hole laid after a count makes the count look wrong, so no count is treated as impossible. */
const MIN_LIKELIHOOD = 1e-9;

/** The distribution of the sum of two independent counts, up to `most`. */
function convolve(first: readonly number[], second: readonly number[], most: number): number[] {
  const sums = Array<number>(most + 1).fill(0);
  for (let a = 0; a < first.length; a++)
    for (let b = 0; b < second.length && a + b <= most; b++)
      sums[a + b] = (sums[a + b] ?? 0) + (first[a] ?? 0) * (second[b] ?? 0);
  return sums;
}

export function sonarConstraintsOf(options: Options, { marks, echoes }: Target): SonarConstraint[] {
  if (echoes.length === 0) return [];
  const isOpen = (cell: Cell): boolean => marks[cell] === "unknown" && !isIsland(options, cell);
  const openSea = marks.filter((_, cell) => isOpen(cell)).length;
  const hiddenHoles = options.blackHole - marks.filter((mark) => mark === "blackHole").length;
  // With the island, a black hole is at sea only once it has been dug up.
  const atSea = options.island ? 0.5 : 1;
  return echoes.flatMap((echo) => {
    const square = footprint(options.size, "sonar", echo.cell);
    const cells = square.filter(isOpen);
    if (cells.length === 0) return [];
    const known = square.filter((cell) => ["hit", "sunk", "blackHole"].includes(marks[cell] ?? "")).length;
    const count = Math.max(0, echo.count - known);
    const inside = (atSea * cells.length) / openSea;
    let holes = [1];
    for (let hole = 0; hole < hiddenHoles; hole++) holes = convolve(holes, [1 - inside, inside], count);
    const within = new Uint8Array(marks.length);
    for (const cell of cells) within[cell] = 1;
    return { cells, within, count, holes };
  });
}

/** Updates the distributions to agree with a sonar count, and returns how likely that count was. */
export function applySonarConstraint(
  { cells, within, count, holes }: SonarConstraint,
  taken: Uint8Array,
  distributions: readonly PlacementDistribution[],
): number {
  const wanted = count - cells.filter((cell) => taken[cell]).length;
  if (wanted < 0) return MIN_LIKELIHOOD;
  const parts = distributions
    .filter(({ ships }) => ships > 0)
    .map((distribution) => {
      const shares = [0, 0, 0, 0];
      const overlaps = distribution.group.clear.map((placement, index) => {
        let overlap = 0;
        for (const cell of placement.cells) overlap += within[cell] ?? 0;
        shares[overlap] = (shares[overlap] ?? 0) + (distribution.chances[index] ?? 0);
        return overlap;
      });
      return { distribution, shares, overlaps };
    });
  const sumWithoutOneOf = (left?: PlacementDistribution): readonly number[] => {
    let sums = holes;
    for (const { distribution, shares } of parts)
      for (let ship = distribution === left ? 1 : 0; ship < distribution.ships; ship++)
        sums = convolve(sums, shares, wanted);
    return sums;
  };
  const likelihood = (sumWithoutOneOf()[wanted] ?? 0) + MIN_LIKELIHOOD;
  for (const { distribution, overlaps } of parts) {
    const others = sumWithoutOneOf(distribution);
    const factors = [0, 1, 2, 3].map(
      (overlap) => ((overlap > wanted ? 0 : (others[wanted - overlap] ?? 0)) + MIN_LIKELIHOOD) / likelihood,
    );
    overlaps.forEach((overlap, index) => {
      distribution.chances[index] = (distribution.chances[index] ?? 0) * (factors[overlap] ?? 0);
    });
  }
  return likelihood;
}
