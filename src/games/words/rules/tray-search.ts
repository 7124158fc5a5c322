// The fast core of the word solver: a breadth-first search of a tray along a trie, with sets of dice held as bits.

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

/**
 * A path in the queue is its node in the trie, then two sets of dice: those that can extend it and have not been tried,
 * and those that it has used.
 */
const ENTRY_SIZE = 5;
const NEXT_LOW = 1;
const NEXT_HIGH = 2;
const USED_LOW = 3;
const USED_HIGH = 4;
const FIRST_QUEUE_LENGTH = 8192 * ENTRY_SIZE;

/** Walks a tray and a lexicon's trie together, with sets of dice as bits. */
export class TraySearch {
  readonly trie: Trie;
  /** The nodes of the last tray's words, up to `count`. */
  readonly found: number[] = [];
  count = 0;
  #searchNumber = 0;
  #queue = new Int32Array(FIRST_QUEUE_LENGTH);
  #tray: Tray = [];
  /** A mask of the letters that begin a face such as Qu. */
  #longFaceLetters = 0;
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
    if (tray.length !== this.#tray.length) this.#resize(tray);
    this.#tray = tray;
    this.#longFaceLetters = 0;
    this.#searchNumber++;
    this.count = 0;
    const low = this.#tablesLow.fill(0);
    const high = this.#tablesHigh.fill(0);
    for (let cell = 0; cell < tray.length; cell++) {
      const face = tray[cell] ?? "";
      const letter = letterAt(face, 0);
      if (!(letter >= 0 && letter < ALPHABET)) continue;
      if (face.length > 1) this.#longFaceLetters |= 1 << letter;
      this.#letterBits[cell] = 1 << letter;
      addCell(low, high, Math.floor(letter / 7) * TABLE + (1 << (letter % 7)), cell);
    }
    fillTables(low);
    if (tray.length > LOW_CELLS) fillTables(high);
    const mask = this.#maskOf(ROOT);
    const [firstLow, firstHigh] = [diceShowing(low, mask), diceShowing(high, mask)];
    this.#queue.set([ROOT, firstLow, firstHigh, 0, 0]);
    const isComplete = (firstLow | firstHigh) === 0 || this.#walk(maxSteps);
    // A tray of dice that are nearly all alike leaves a very long queue.
    if (this.#queue.length > FIRST_QUEUE_LENGTH) this.#queue = new Int32Array(FIRST_QUEUE_LENGTH);
    return isComplete;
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

  /** Makes room at the end of the queue, whose entries from `head` move to its start. */
  #makeRoom(head: number): void {
    const waiting = this.#queue.subarray(head);
    if (head < waiting.length) this.#queue = new Int32Array(2 * this.#queue.length);
    this.#queue.set(waiting);
  }

  /**
   * Steps from each path of the queue to each of its next dice, and queues the longer paths that can go on. The loop
   * advances by arithmetic, since branches would be mispredicted half the time. Breadth first, no step depends on the one
   * before it, so the processor overlaps their reads of the trie.
   */
  #walk(maxSteps: number): boolean {
    const { trie, found } = this;
    const [letterBits, nearLow, nearHigh] = [this.#letterBits, this.#nearLow, this.#nearHigh];
    const [tablesLow, tablesHigh, searchNumber] = [this.#tablesLow, this.#tablesHigh, this.#searchNumber];
    const longFaceLetters = this.#longFaceLetters;
    let queue = this.#queue;
    let nodes = trie.nodes;
    let [head, tail, count] = [0, ENTRY_SIZE, 0];
    let lastAllowed = ENTRY_SIZE * maxSteps;
    while (head < tail && tail <= lastAllowed) {
      if (tail === queue.length) {
        this.#makeRoom(head);
        queue = this.#queue;
        lastAllowed -= head;
        tail -= head;
        head = 0;
      }
      const node = queue[head] as number;
      const low = queue[head + NEXT_LOW] as number;
      const high = queue[head + NEXT_HIGH] as number;
      const lowBit = low & -low;
      const highBit = low === 0 ? high & -high : 0;
      const usedLow = (queue[head + USED_LOW] as number) | lowBit;
      const usedHigh = (queue[head + USED_HIGH] as number) | highBit;
      queue[head + NEXT_LOW] = low ^ lowBit;
      if (highBit !== 0) queue[head + NEXT_HIGH] = high ^ highBit;
      head += ((((low ^ lowBit) | (high ^ highBit)) - 1) >> 31) & ENTRY_SIZE;

      const cell = lowBit === 0 ? LOW_CELLS + highestBit(highBit) : highestBit(lowBit);
      const letterBit = letterBits[cell] as number;
      let child = (nodes[node + FIRST_CHILD] as number) + offsetOf(nodes[node] as number, letterBit);
      if (letterBit & longFaceLetters) {
        child = this.#pastFace(cell, child);
        nodes = trie.nodes;
        if (child === ROOT) continue;
      }
      let mask = nodes[child] as number;
      if (mask === 0) {
        mask = trie.grow(child);
        nodes = trie.nodes;
      }
      found[count] = child;
      count += (((nodes[child + FOUND_IN] as number) - searchNumber) >>> 31) & (mask >> WORD_BIT);
      nodes[child + FOUND_IN] = searchNumber;

      const nextLow = (nearLow[cell] as number) & ~usedLow & diceShowing(tablesLow, mask);
      const freeHigh = (nearHigh[cell] as number) & ~usedHigh;
      const nextHigh = freeHigh === 0 ? 0 : freeHigh & diceShowing(tablesHigh, mask);
      queue[tail] = child;
      queue[tail + NEXT_LOW] = nextLow;
      queue[tail + NEXT_HIGH] = nextHigh;
      queue[tail + USED_LOW] = usedLow;
      queue[tail + USED_HIGH] = usedHigh;
      tail += ~(((nextLow | nextHigh) - 1) >> 31) & ENTRY_SIZE;
    }
    this.count = count;
    return head === tail;
  }
}
