// A cache of the solver's evaluation sums, by hash. A new entry replaces the one in its slot.

/** An estimate is made of three sums: see `network.ts`. */
export const SUMS = 3;

export class SumsCache {
  /** Each entry is a hash, then its sums. */
  readonly values: Int32Array;
  readonly #shift: number;

  /** The cache has 2 to the power `bits` entries. */
  constructor(bits: number) {
    this.values = new Int32Array((SUMS + 1) << bits);
    this.#shift = 32 - bits;
  }

  /** The index in `values` of the sums for this hash, whether or not they are there. */
  indexOf(hash: number): number {
    return (SUMS + 1) * (hash >>> this.#shift) + 1;
  }

  /** The lowest bit is set in a stored hash, so that none matches an empty entry. */
  holds(at: number, hash: number): boolean {
    return this.hashAt(at) === (hash | 1);
  }

  hashAt(at: number): number {
    return this.values[at - 1] ?? 0;
  }

  /** Notes that the sums at `at` are now those of this hash. */
  setHash(at: number, hash: number): void {
    this.values[at - 1] = hash | 1;
  }
}
