// The fast core of the word solver: a depth-first search of a tray along a trie, with sets of dice held as bits.

import type { Lexicon } from "./lexicon.ts";
import { nextCells, type Tray } from "./tray.ts";
import { FIRST_CHILD, FOUND_IN, letterAt, offsetOf, ROOT, Trie, WORD_BIT } from "./trie.ts";

/** A set of dice is two numbers, `low` and `high`, since 6×6 does not fit in one. */
const LOW_CELLS = 30;
const MAX_CELLS = 36;
const ALPHABET = 26;
/** A mask of letters is looked up seven bits at a time, in four tables. */
const TABLE = 128;
const TABLES = 4 * TABLE;

const highestBit = (bits: number): number => 31 - Math.clz32(bits);

function addCell(low: Int32Array, high: Int32Array, index: number, cell: number): void {
  const sets = cell < LOW_CELLS ? low : high;
  sets[index] = (sets[index] ?? 0) | (1 << (cell % LOW_CELLS));
}

/** Given the dice of each single letter, works out those of every mix of letters. */
function fillTables(tables: Int32Array): void {
  for (let start = 0; start < TABLES; start += TABLE) {
    for (let bit = 2; bit < TABLE; bit *= 2) {
      const dice = tables[start + bit] ?? 0;
      for (let rest = 1; rest < bit; rest++) tables[start + bit + rest] = dice | (tables[start + rest] ?? 0);
    }
  }
}

/** Returns the dice that show any letter of a mask. */
function diceShowing(tables: Int32Array, mask: number): number {
  return (
    (tables[mask & 127] ?? 0) |
    (tables[128 + ((mask >> 7) & 127)] ?? 0) |
    (tables[256 + ((mask >> 14) & 127)] ?? 0) |
    (tables[384 + ((mask >> 21) & 127)] ?? 0)
  );
}

/** The limit on steps, far more than the richest 6×6 board takes. Dice that are nearly all alike exceed it. */
const MAX_STEPS = 3_000_000;

/** Walks a tray and a lexicon's trie together, with sets of dice as bits. */
export class TraySearch {
  readonly trie: Trie;
  /** The nodes of the last tray's words, up to `count`. */
  readonly found: number[] = [];
  count = 0;
  #searchNumber = 0;
  #stepsLeft = 0;
  #tray: Tray = [];
  #hasLongFace = false;
  readonly #letterBits = new Int32Array(MAX_CELLS);
  readonly #nearLow = new Int32Array(MAX_CELLS);
  readonly #nearHigh = new Int32Array(MAX_CELLS);
  readonly #tablesLow = new Int32Array(TABLES);
  readonly #tablesHigh = new Int32Array(TABLES);

  constructor(lexicon: Lexicon) {
    this.trie = new Trie(lexicon);
  }

  /** Searches a tray. Returns false if it gave up, and has found only some of the words. */
  run(tray: Tray, maxSteps = MAX_STEPS): boolean {
    this.#stepsLeft = maxSteps;
    if (tray.length !== this.#tray.length) this.#resize(tray);
    this.#tray = tray;
    this.#hasLongFace = false;
    this.#searchNumber++;
    this.count = 0;
    const low = this.#tablesLow.fill(0);
    const high = this.#tablesHigh.fill(0);
    for (let cell = 0; cell < tray.length; cell++) {
      const face = tray[cell] ?? "";
      const letter = letterAt(face, 0);
      if (!(letter >= 0 && letter < ALPHABET)) continue;
      if (face.length > 1) this.#hasLongFace = true;
      this.#letterBits[cell] = 1 << letter;
      addCell(low, high, Math.floor(letter / 7) * TABLE + (1 << (letter % 7)), cell);
    }
    fillTables(low);
    if (tray.length > LOW_CELLS) fillTables(high);
    const mask = this.#maskOf(ROOT);
    this.#extend(ROOT, diceShowing(low, mask), diceShowing(high, mask), 0, 0);
    return this.#stepsLeft >= 0;
  }

  #resize(tray: Tray): void {
    if (tray.length > MAX_CELLS) throw new RangeError(`A tray holds at most ${MAX_CELLS} dice.`);
    const low = this.#nearLow.fill(0);
    const high = this.#nearHigh.fill(0);
    for (const cell of tray.keys()) for (const near of nextCells(tray, [cell])) addCell(low, high, cell, near);
  }

  #maskOf(node: number): number {
    return this.trie.nodes[node] || this.trie.grow(node);
  }

  /** Returns the node to which the rest of a face such as Qu leads, or the root if there is none. */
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

  /** Steps to each of these dice. All are unused, lie next to the last, and continue a word. */
  #extend(node: number, diceLow: number, diceHigh: number, usedLow: number, usedHigh: number): void {
    if (--this.#stepsLeft < 0) return;
    const trie = this.trie;
    const mask = trie.nodes[node] ?? 0;
    const firstChild = trie.nodes[node + FIRST_CHILD] ?? 0;
    let low = diceLow;
    let high = diceHigh;
    while ((low | high) !== 0) {
      const lowBit = low & -low;
      const highBit = low === 0 ? high & -high : 0;
      low ^= lowBit;
      high ^= highBit;
      const cell = lowBit === 0 ? LOW_CELLS + highestBit(highBit) : highestBit(lowBit);
      let child = firstChild + offsetOf(mask, this.#letterBits[cell] ?? 0);
      if (this.#hasLongFace) child = this.#pastFace(cell, child);
      if (child === ROOT) continue;
      const childMask = trie.nodes[child] || trie.grow(child);
      const nodes = trie.nodes;
      // Counted by arithmetic, since a branch here would be mispredicted half the time.
      this.found[this.count] = child;
      this.count += (((nodes[child + FOUND_IN] ?? 0) - this.#searchNumber) >>> 31) & (childMask >> WORD_BIT);
      nodes[child + FOUND_IN] = this.#searchNumber;
      const nextLow = (this.#nearLow[cell] ?? 0) & ~usedLow & diceShowing(this.#tablesLow, childMask);
      const freeHigh = (this.#nearHigh[cell] ?? 0) & ~usedHigh;
      const nextHigh = freeHigh === 0 ? 0 : freeHigh & diceShowing(this.#tablesHigh, childMask);
      if ((nextLow | nextHigh) !== 0) this.#extend(child, nextLow, nextHigh, usedLow | lowBit, usedHigh | highBit);
    }
  }
}
