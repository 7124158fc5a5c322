import type { Lexicon, Word } from "./lexicon.ts";
import { nextCells, type Tray } from "./tray.ts";
import { DEPTH, ENDS_WORD, FIRST_CHILD, FOUND_IN, letterAt, offsetOf, ROOT, Trie } from "./trie.ts";

/** A set of dice is two numbers, `low` and `high`, since 6×6 does not fit in one. */
const LOW_CELLS = 30;
const MAX_CELLS = 36;
const ALPHABET = 26;
/** Stands for a die that touches all the others, where every word starts. */
const START = MAX_CELLS;

const highestBit = (bits: number): number => 31 - Math.clz32(bits);

function addCell(sets: Int32Array, set: number, cell: number): void {
  const half = 2 * set + (cell < LOW_CELLS ? 0 : 1);
  sets[half] = (sets[half] ?? 0) | (1 << (cell % LOW_CELLS));
}

class Search {
  readonly trie: Trie;
  /** The nodes of the last tray's words, up to `count`. */
  readonly found: number[] = [];
  count = 0;
  #number = 0;
  #tray: Tray = [];
  #hasLongFace = false;
  #neighbours: (readonly number[])[] = [];
  readonly #diceNear = new Int32Array(2 * (START + 1));
  readonly #diceOfLetter = new Int32Array(2 * ALPHABET);
  readonly #lettersNear = new Int32Array(START + 1);

  constructor(lexicon: Lexicon) {
    this.trie = new Trie(lexicon);
  }

  run(tray: Tray): void {
    if (tray.length !== this.#tray.length) this.#resize(tray);
    this.#tray = tray;
    this.#hasLongFace = false;
    this.#number++;
    this.count = 0;
    this.#diceOfLetter.fill(0);
    const lettersNear = this.#lettersNear.fill(0);
    for (let cell = 0; cell < tray.length; cell++) {
      const face = tray[cell] ?? "";
      const letter = letterAt(face, 0);
      if (!(letter >= 0 && letter < ALPHABET)) continue;
      if (face.length > 1) this.#hasLongFace = true;
      addCell(this.#diceOfLetter, letter, cell);
      for (const near of this.#neighbours[cell] ?? []) lettersNear[near] = (lettersNear[near] ?? 0) | (1 << letter);
    }
    const mask = this.#maskOf(ROOT);
    this.#extend(START, ROOT, mask, mask & (lettersNear[START] ?? 0), 0, 0);
  }

  #resize(tray: Tray): void {
    if (tray.length > MAX_CELLS) throw new RangeError(`A tray holds at most ${MAX_CELLS} dice.`);
    this.#neighbours = tray.map((_, cell) => [...nextCells(tray, [cell]), START]);
    this.#diceNear.fill(0);
    for (const [cell, neighbours] of this.#neighbours.entries()) {
      for (const near of neighbours) addCell(this.#diceNear, near, cell);
    }
  }

  #maskOf(node: number): number {
    return this.trie.nodes[node] || this.trie.grow(node);
  }

  /** Where the rest of a face such as Qu leads, or the root if nowhere. */
  #pastFace(cell: number, from: number): number {
    const face = this.#tray[cell] ?? "";
    let node = from;
    for (let index = 1; index < face.length; index++) {
      const mask = this.#maskOf(node);
      const bit = 1 << letterAt(face, index);
      if ((mask & bit) === 0) return ROOT;
      node = (this.trie.nodes[node + FIRST_CHILD] ?? 0) + offsetOf(mask, bit);
    }
    return node;
  }

  /** Tries only `letters`: those that both continue a word and lie next to this die. */
  #extend(cell: number, node: number, mask: number, letters: number, usedLow: number, usedHigh: number): void {
    const trie = this.trie;
    const firstChild = trie.nodes[node + FIRST_CHILD] ?? 0;
    const freeLow = (this.#diceNear[2 * cell] ?? 0) & ~usedLow;
    const freeHigh = (this.#diceNear[2 * cell + 1] ?? 0) & ~usedHigh;
    for (let left = letters; left !== 0; left &= left - 1) {
      const bit = left & -left;
      const letter = highestBit(bit);
      let low = (this.#diceOfLetter[2 * letter] ?? 0) & freeLow;
      let high = freeHigh === 0 ? 0 : (this.#diceOfLetter[2 * letter + 1] ?? 0) & freeHigh;
      while ((low | high) !== 0) {
        const lowBit = low & -low;
        const highBit = low === 0 ? high & -high : 0;
        low ^= lowBit;
        high ^= highBit;
        const next = lowBit === 0 ? LOW_CELLS + highestBit(highBit) : highestBit(lowBit);
        let child = firstChild + offsetOf(mask, bit);
        if (this.#hasLongFace) child = this.#pastFace(next, child);
        if (child === ROOT) continue;
        const childMask = trie.nodes[child] || trie.grow(child);
        if ((childMask & ENDS_WORD) !== 0 && trie.nodes[child + FOUND_IN] !== this.#number) {
          trie.nodes[child + FOUND_IN] = this.#number;
          this.found[this.count++] = child;
        }
        const onward = childMask & (this.#lettersNear[next] ?? 0);
        if (onward !== 0) this.#extend(next, child, childMask, onward, usedLow | lowBit, usedHigh | highBit);
      }
    }
  }
}

const searches = new WeakMap<Lexicon, Search>();

function search(tray: Tray, lexicon: Lexicon): Search {
  let kept = searches.get(lexicon);
  if (!kept) {
    kept = new Search(lexicon);
    searches.set(lexicon, kept);
  }
  kept.run(tray);
  return kept;
}

/** Every word of the lexicon that a square tray holds, once each. */
export function solve(tray: Tray, lexicon: Lexicon): Word[] {
  const { trie, found, count } = search(tray, lexicon);
  return found.slice(0, count).flatMap((node) => lexicon.find(trie.lettersOf(node)) ?? []);
}

/** Counts what `solve` would list, without spelling it out. */
export function scoreTray(
  tray: Tray,
  lexicon: Lexicon,
  pointsFor: (letters: number) => number,
): { words: number; points: number } {
  const { trie, found, count } = search(tray, lexicon);
  let points = 0;
  for (let index = 0; index < count; index++) points += pointsFor(trie.nodes[(found[index] ?? 0) + DEPTH] ?? 0);
  return { words: count, points };
}
