import { overlaps, type Placement, type ShipGroup } from "./placements.ts";

/** Where a squadron's ships lie when they cover no hit, reckoned as if such ships could not hinder each other. */
export class PlacementDistribution {
  readonly group: ShipGroup;
  /** How many ships the last `distribute` spread out. */
  ships = 0;
  /** For each clear berth, the chance that a given one of them lies there. */
  readonly chances: number[];
  readonly #totals: number[];

  constructor(group: ShipGroup) {
    this.group = group;
    this.chances = Array<number>(group.clear.length).fill(0);
    this.#totals = Array<number>(group.clear.length).fill(0);
  }

  /** Spreads `ships` round the berths that are taken, and returns in how many ways they fit. */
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

  tally(weight: number): void {
    if (this.ships === 0) return;
    const { chances } = this;
    const totals = this.#totals;
    const each = weight * this.ships;
    for (let index = 0; index < chances.length; index++)
      totals[index] = (totals[index] ?? 0) + each * (chances[index] ?? 0);
  }

  /** All that was tallied. */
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
