// Part of `ship-chances.ts`: where the opponent's undamaged ships are likely to lie.

import { overlaps, type Placement, type ShipGroup } from "./placements.ts";

/**
 * The probability of each placement for the ships of one length that cover no hit. As an approximation, these ships are
 * treated as independent, as if they could overlap each other.
 */
export class PlacementDistribution {
  readonly group: ShipGroup;
  /** How many ships the last call to `distribute` was given. */
  ships = 0;
  /** For each clear placement, the chance that a given one of these ships lies there. */
  readonly chances: number[];
  readonly #totals: number[];

  constructor(group: ShipGroup) {
    this.group = group;
    this.chances = Array<number>(group.clear.length).fill(0);
    this.#totals = Array<number>(group.clear.length).fill(0);
  }

  /**
   * Distributes `ships` over the placements that avoid `taken`, and returns the weighted number of ways in which they
   * fit.
   */
  distribute(ships: number, taken: readonly Placement[]): number {
    this.ships = ships;
    if (ships === 0) return 1;
    const { chances } = this;
    let totalWeight = 0;
    let index = 0;
    for (const placement of this.group.clear) {
      let { weight } = placement;
      for (const other of taken) if (overlaps(placement, other)) weight = 0;
      chances[index++] = weight;
      totalWeight += weight;
    }
    const unit = totalWeight > 0 ? 1 / totalWeight : 0;
    for (index = 0; index < chances.length; index++) chances[index] = (chances[index] ?? 0) * unit;
    return totalWeight ** ships;
  }

  /** Adds the current chances, times `weight`, to the running totals. */
  tally(weight: number): void {
    if (this.ships === 0) return;
    const { chances } = this;
    const totals = this.#totals;
    const each = weight * this.ships;
    for (let index = 0; index < chances.length; index++)
      totals[index] = (totals[index] ?? 0) + each * (chances[index] ?? 0);
  }

  /** The running totals, summed for each cell. */
  weightsByCell(cellCount: number): number[] {
    const weights = Array<number>(cellCount).fill(0);
    let index = 0;
    for (const { cells } of this.group.clear) {
      const tally = this.#totals[index++] ?? 0;
      for (const cell of cells) weights[cell] = (weights[cell] ?? 0) + tally;
    }
    return weights;
  }
}
