// A prefix tree (trie) of a lexicon for the solver, stored in one integer array and built on demand.

import type { Lexicon } from "./lexicon.ts";

/**
 * A node is an offset into `nodes`, where it has four numbers. The first is its mask: a bit for each next letter, or 0
 * until the node is grown. The constants below are the offsets of the others.
 */
const NODE_SIZE = 4;
export const ROOT = 0;
export const FIRST_CHILD = 1;
/** The number of the last search that came here. */
export const FOUND_IN = 2;
export const DEPTH = 3;
/** Set in the mask of a node that ends a word. */
export const WORD_BIT = 26;

const FIRST_NODES = 4096;
const CODE_OF_A = "a".charCodeAt(0);

export const letterAt = (text: string, index: number): number => text.charCodeAt(index) - CODE_OF_A;

/** Returns a child's offset from the first child. Children are adjacent, so it counts the lower bits of the mask. */
export function offsetOf(mask: number, bit: number): number {
  let bits = mask & (bit - 1);
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return (Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24) * NODE_SIZE;
}

/** A lexicon as one array of numbers. It grows only where a search goes, so a first board does not wait for all of it. */
export class Trie {
  nodes = new Int32Array(FIRST_NODES * NODE_SIZE);
  readonly #prefixes = [""];
  readonly #lexicon: Lexicon;

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
  }

  lettersOf(node: number): string {
    return this.#prefixes[node / NODE_SIZE] ?? "";
  }

  /** Gives the node its children, and returns its mask. May replace `nodes`. */
  grow(node: number): number {
    const letters = this.lettersOf(node);
    const firstChild = this.#prefixes.length * NODE_SIZE;
    let mask = this.#lexicon.find(letters) ? 1 << WORD_BIT : 0;
    for (const letter of this.#lexicon.lettersAfter(letters)) {
      mask |= 1 << letterAt(letter, 0);
      this.#prefixes.push(letters + letter);
    }
    if (this.#prefixes.length * NODE_SIZE > this.nodes.length) {
      const larger = new Int32Array(this.nodes.length * 2);
      larger.set(this.nodes);
      this.nodes = larger;
    }
    this.nodes[node] = mask;
    this.nodes[node + FIRST_CHILD] = firstChild;
    this.nodes[node + DEPTH] = letters.length;
    return mask;
  }
}
