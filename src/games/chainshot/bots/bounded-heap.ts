// A fixed-capacity heap that keeps the best boards of a beam search.

const INITIAL_CAPACITY = 64;

/**
 * Keeps the `capacity` records with the highest values. It is a min-heap, and the records are stored in one flat array.
 */
export class BoundedHeap {
  length = 0;
  /** The value that a record must exceed to be added. */
  threshold = Number.NEGATIVE_INFINITY;
  #records: Int32Array;
  readonly #capacity: number;
  readonly #stride: number;
  readonly #values: Float64Array;
  readonly #slots: Int32Array;

  constructor(capacity: number, stride: number) {
    this.#capacity = capacity;
    this.#stride = stride;
    this.#values = new Float64Array(capacity);
    this.#slots = new Int32Array(capacity);
    this.#records = new Int32Array(Math.min(capacity, INITIAL_CAPACITY) * stride);
  }

  /** Copies the record in. Its value must exceed `threshold`. */
  add(record: Int32Array, value: number): void {
    const slot = this.length < this.#capacity ? this.#append(value) : this.#replaceWorst(value);
    this.#records.set(record, slot * this.#stride);
    if (this.length === this.#capacity) this.threshold = this.#values[0] ?? 0;
  }

  /** Copies a record out. Slots count from 0 to before `length`, in no order of value. */
  read(slot: number, into: Int32Array): void {
    const start = slot * this.#stride;
    into.set(this.#records.subarray(start, start + this.#stride));
  }

  #append(value: number): number {
    const slot = this.length++;
    if (this.length * this.#stride > this.#records.length) {
      const larger = new Int32Array(Math.min(this.#capacity, 4 * slot) * this.#stride);
      larger.set(this.#records);
      this.#records = larger;
    }
    let at = slot;
    while (at > 0 && (this.#values[(at - 1) >> 1] ?? 0) > value) at = this.#move((at - 1) >> 1, at);
    return this.#put(at, value, slot);
  }

  #replaceWorst(value: number): number {
    const values = this.#values;
    const slot = this.#slots[0] ?? 0;
    let at = 0;
    for (let child = 1; child < this.length; child = 2 * at + 1) {
      if (child + 1 < this.length && (values[child + 1] ?? 0) < (values[child] ?? 0)) child++;
      if ((values[child] ?? 0) >= value) break;
      at = this.#move(child, at);
    }
    return this.#put(at, value, slot);
  }

  #move(from: number, to: number): number {
    this.#put(to, this.#values[from] ?? 0, this.#slots[from] ?? 0);
    return from;
  }

  #put(at: number, value: number, slot: number): number {
    this.#values[at] = value;
    this.#slots[at] = slot;
    return slot;
  }
}
