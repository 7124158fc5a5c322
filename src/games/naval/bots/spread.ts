import { type Berth, clash, type Squadron } from "./prospects.ts";

/** Where a squadron's ships lie when they cover no hit, reckoned as if such ships could not hinder each other. */
export class Spread {
  readonly squadron: Squadron;
  /** How many ships the last `scatter` spread out. */
  ships = 0;
  /** For each clear berth, the chance that a given one of them lies there. */
  readonly chances: number[];
  readonly #tallies: number[];

  constructor(squadron: Squadron) {
    this.squadron = squadron;
    this.chances = Array<number>(squadron.clear.length).fill(0);
    this.#tallies = Array<number>(squadron.clear.length).fill(0);
  }

  /** Spreads `ships` round the berths that are taken, and returns in how many ways they fit. */
  scatter(ships: number, taken: readonly Berth[]): number {
    this.ships = ships;
    if (ships === 0) return 1;
    const { chances } = this;
    let room = 0;
    let index = 0;
    for (const berth of this.squadron.clear) {
      let { weight } = berth;
      for (const other of taken) if (clash(berth, other)) weight = 0;
      chances[index++] = weight;
      room += weight;
    }
    const unit = room > 0 ? 1 / room : 0;
    for (index = 0; index < chances.length; index++) chances[index] = (chances[index] ?? 0) * unit;
    return room ** ships;
  }

  tally(weight: number): void {
    if (this.ships === 0) return;
    const { chances } = this;
    const tallies = this.#tallies;
    const each = weight * this.ships;
    for (let index = 0; index < chances.length; index++)
      tallies[index] = (tallies[index] ?? 0) + each * (chances[index] ?? 0);
  }

  /** All that was tallied. */
  weightsByCell(cellCount: number): number[] {
    const weights = Array<number>(cellCount).fill(0);
    let index = 0;
    for (const { cells } of this.squadron.clear) {
      const tally = this.#tallies[index++] ?? 0;
      for (const cell of cells) weights[cell] = (weights[cell] ?? 0) + tally;
    }
    return weights;
  }
}
