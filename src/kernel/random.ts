// Seeded randomness. A match's seed gives named streams of numbers, so that every deal can be replayed exactly.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { must } from "./result.ts";

// The hash, the generator and the order of draws are part of the record format.

/** 128 bits, as 32 hexadecimal digits. */
export type Seed = string;

/** Where a sequence of draws stands: plain data, to be kept in a game's state. */
export type Stream = readonly number[];

const SEED_BYTES = 16;
const CHANCE_STEPS = 1_000_000;

export function randomSeed(): Seed {
  return bytesToHex(randomBytes(SEED_BYTES));
}

export function seedFromText(text: string): Seed {
  return bytesToHex(sha256(utf8ToBytes(text)).subarray(0, SEED_BYTES));
}

/** Returns the named stream of a seed. It is a hash, so one stream tells nothing of the seed or of another stream. */
export function streamOf(seed: Seed, name: string): Stream {
  const digest = sha256(utf8ToBytes(`${seed}/${name}`));
  const words = new DataView(digest.buffer, digest.byteOffset);
  return [0, 4, 8, 12].map((offset) => words.getInt32(offset));
}

/** Draws from a stream without changing it; `stream` is the place to go on from. */
export class Chance {
  readonly #generator: RandomGenerator;

  constructor(stream: Stream) {
    this.#generator = xoroshiro128plusFromState(stream);
  }

  get stream(): Stream {
    return this.#generator.getState();
  }

  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number {
    return uniformInt(this.#generator, 0, bound - 1);
  }

  happens(probability: number): boolean {
    return this.below(CHANCE_STEPS) < Math.round(probability * CHANCE_STEPS);
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new Error("Cannot pick from an empty list");
    return must(items[this.below(items.length)]);
  }

  /** Up to `count` distinct items, in random order. */
  sample<Item>(items: readonly Item[], count: number): Item[] {
    const rest = [...items];
    const drawn: Item[] = [];
    while (drawn.length < count && rest.length > 0) drawn.push(...rest.splice(this.below(rest.length), 1));
    return drawn;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    return this.sample(items, items.length);
  }
}
