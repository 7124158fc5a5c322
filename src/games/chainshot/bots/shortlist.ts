const FIRST_ROOM = 64;

/** The best so many of the records that it is offered: a heap with the worst on top, over one flat array. */
export class Shortlist {
  records: Int32Array;
  length = 0;
  /** What a record must beat to get in. */
  bar = Number.NEGATIVE_INFINITY;
  readonly #most: number;
  readonly #stride: number;
  readonly #worths: Float64Array;
  readonly #slots: Int32Array;

  constructor(most: number, stride: number) {
    this.#most = most;
    this.#stride = stride;
    this.#worths = new Float64Array(most);
    this.#slots = new Int32Array(most);
    this.records = new Int32Array(Math.min(most, FIRST_ROOM) * stride);
  }

  /** Copies the record, which must beat the bar. */
  add(record: Int32Array, worth: number): void {
    const slot = this.length < this.#most ? this.#append(worth) : this.#replaceWorst(worth);
    this.records.set(record, slot * this.#stride);
    if (this.length === this.#most) this.bar = this.#worths[0] ?? 0;
  }

  #append(worth: number): number {
    const slot = this.length++;
    if (this.length * this.#stride > this.records.length) {
      const larger = new Int32Array(Math.min(this.#most, 4 * slot) * this.#stride);
      larger.set(this.records);
      this.records = larger;
    }
    let at = slot;
    while (at > 0 && (this.#worths[(at - 1) >> 1] ?? 0) > worth) at = this.#move((at - 1) >> 1, at);
    return this.#put(at, worth, slot);
  }

  #replaceWorst(worth: number): number {
    const worths = this.#worths;
    const slot = this.#slots[0] ?? 0;
    let at = 0;
    for (let child = 1; child < this.length; child = 2 * at + 1) {
      if (child + 1 < this.length && (worths[child + 1] ?? 0) < (worths[child] ?? 0)) child++;
      if ((worths[child] ?? 0) >= worth) break;
      at = this.#move(child, at);
    }
    return this.#put(at, worth, slot);
  }

  #move(from: number, to: number): number {
    this.#put(to, this.#worths[from] ?? 0, this.#slots[from] ?? 0);
    return from;
  }

  #put(at: number, worth: number, slot: number): number {
    this.#worths[at] = worth;
    this.#slots[at] = slot;
    return slot;
  }
}
