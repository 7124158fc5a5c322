// A compact, mutable copy of a position, which the island bots' search changes and undoes without allocating.

import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { Chance, streamOf } from "../../../kernel/random.ts";
import { CARDS_PER_ARTEFACT, HELD_CARDS } from "../rules/cards/decks.ts";
import type { Role } from "../rules/cards/roles.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/is-cards.ts";
import { ELEMENTS, MAX_EXPLORERS, SIDE } from "../rules/island.ts";

export const CELLS = SIDE * SIDE;
// A card or a key is identified by its index in `HELD_CARDS`, where the elements come first.
export const ELEMENT_COUNT = ELEMENTS.length;
export const HELICOPTER = HELD_CARDS.indexOf("helicopter");
export const SANDBAGS = HELD_CARDS.indexOf("sandbags");

const KINDS = HELD_CARDS.length;
const PAWNS_OFFSET = CELLS;
const HANDS_OFFSET = PAWNS_OFFSET + MAX_EXPLORERS;
const TAKEN_OFFSET = HANDS_OFFSET + MAX_EXPLORERS * KINDS;
const SIZE = TAKEN_OFFSET + ELEMENT_COUNT;

const hashChance = new Chance(streamOf("", "sketch"));
const HASH_KEYS = Int32Array.from({ length: SIZE }, () => hashChance.below(2 ** 30));

/**
 * Everything that a turn can change under either rule set (flooded tiles, pawns, hands, artefacts), in one array of
 * integers.
 */
export class SearchState {
  readonly seats: number;
  readonly roles: readonly Role[];
  /** How many cards or keys an artefact costs. */
  readonly neededPerArtefact: number;
  /** A hash that is updated with each change, and is equal for equal states of one search. */
  hash = 0;
  readonly #values = new Int32Array(SIZE);
  readonly #undoLog: number[] = [];

  constructor(position: SunkenIsland["view"]) {
    const { tiles, pawns, taken } = position.island;
    this.seats = pawns.length;
    this.roles = isCards(position) ? position.roles : [];
    this.neededPerArtefact = isCards(position) ? CARDS_PER_ARTEFACT : position.options.keys;
    this.#values.set(tiles.map(({ level }) => Number(level === "flooded")));
    this.#values.set(pawns, PAWNS_OFFSET);
    for (const element of taken) this.#values[TAKEN_OFFSET + ELEMENTS.indexOf(element)] = 1;
    const hands = isCards(position)
      ? position.hands.map((hand) => HELD_CARDS.map((kind) => hand.filter((card) => card === kind).length))
      : position.hands.map((hand) => ELEMENTS.map((element) => hand[element]));
    for (const [seat, hand] of hands.entries()) this.#values.set(hand, HANDS_OFFSET + seat * KINDS);
  }

  isFlooded(cell: Cell): boolean {
    return this.#values[cell] === 1;
  }

  isTaken(element: number): boolean {
    return this.#values[TAKEN_OFFSET + element] === 1;
  }

  pawn(seat: Seat): Cell {
    return this.#values[PAWNS_OFFSET + seat] ?? 0;
  }

  held(seat: Seat, card: number): number {
    return this.#values[HANDS_OFFSET + seat * KINDS + card] ?? 0;
  }

  heldByTeam(card: number): number {
    let count = 0;
    for (let seat = 0; seat < this.seats; seat++) count += this.held(seat, card);
    return count;
  }

  dry(cell: Cell): void {
    this.#change(cell, -1);
  }

  movePawn(seat: Seat, cell: Cell): void {
    this.#change(PAWNS_OFFSET + seat, cell - this.pawn(seat));
  }

  addCards(seat: Seat, card: number, count: number): void {
    this.#change(HANDS_OFFSET + seat * KINDS + card, count);
  }

  take(seat: Seat, element: number): void {
    this.addCards(seat, element, -this.neededPerArtefact);
    this.#change(TAKEN_OFFSET + element, 1);
  }

  /** A value to pass to `rewind`, which then undoes every later change. */
  get checkpoint(): number {
    return this.#undoLog.length;
  }

  rewind(checkpoint: number): void {
    while (this.#undoLog.length > checkpoint) {
      const delta = this.#undoLog.pop() ?? 0;
      this.#add(this.#undoLog.pop() ?? 0, -delta);
    }
  }

  #change(index: number, delta: number): void {
    this.#undoLog.push(index, delta);
    this.#add(index, delta);
  }

  #add(index: number, delta: number): void {
    this.#values[index] = (this.#values[index] ?? 0) + delta;
    this.hash = (this.hash + Math.imul(delta, HASH_KEYS[index] ?? 0)) | 0;
  }
}
