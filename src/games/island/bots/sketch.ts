import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { Chance, streamOf } from "../../../kernel/random.ts";
import { CARDS_AN_ARTEFACT, HELD_CARDS } from "../rules/cards/decks.ts";
import type { Role } from "../rules/cards/roles.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { ELEMENTS, MAX_EXPLORERS, SIDE } from "../rules/island.ts";
import { isCards } from "../rules/views.ts";

export const CELLS = SIDE * SIDE;
// A card or a key goes by its place in `HELD_CARDS`, where the elements come first.
export const ELEMENT_COUNT = ELEMENTS.length;
export const HELICOPTER = HELD_CARDS.indexOf("helicopter");
export const SANDBAGS = HELD_CARDS.indexOf("sandbags");

const KINDS = HELD_CARDS.length;
const PAWNS = CELLS;
const HANDS = PAWNS + MAX_EXPLORERS;
const TAKEN = HANDS + MAX_EXPLORERS * KINDS;
const FACTS = TAKEN + ELEMENT_COUNT;

const salting = new Chance(streamOf("", "sketch"));
const SALTS = Int32Array.from({ length: FACTS }, () => salting.below(2 ** 30));

/** What a turn can change, under either rule set, as numbers that a search alters and puts back. */
export class Sketch {
  readonly seats: number;
  readonly roles: readonly Role[];
  /** How many cards or keys an artefact costs. */
  readonly price: number;
  /** The same whenever the facts are. */
  hash = 0;
  readonly #facts = new Int32Array(FACTS);
  readonly #trail: number[] = [];

  constructor(position: SunkenIsland["view"]) {
    const { tiles, pawns, taken } = position.island;
    this.seats = pawns.length;
    this.roles = isCards(position) ? position.roles : [];
    this.price = isCards(position) ? CARDS_AN_ARTEFACT : position.options.keys;
    this.#facts.set(tiles.map(({ level }) => Number(level === "flooded")));
    this.#facts.set(pawns, PAWNS);
    for (const element of taken) this.#facts[TAKEN + ELEMENTS.indexOf(element)] = 1;
    const hands = isCards(position)
      ? position.hands.map((hand) => HELD_CARDS.map((kind) => hand.filter((card) => card === kind).length))
      : position.hands.map((hand) => ELEMENTS.map((element) => hand[element]));
    for (const [seat, hand] of hands.entries()) this.#facts.set(hand, HANDS + seat * KINDS);
  }

  isFlooded(cell: Cell): boolean {
    return this.#facts[cell] === 1;
  }

  isTaken(element: number): boolean {
    return this.#facts[TAKEN + element] === 1;
  }

  pawn(seat: Seat): Cell {
    return this.#facts[PAWNS + seat] ?? 0;
  }

  held(seat: Seat, card: number): number {
    return this.#facts[HANDS + seat * KINDS + card] ?? 0;
  }

  heldByTeam(card: number): number {
    let count = 0;
    for (let seat = 0; seat < this.seats; seat++) count += this.held(seat, card);
    return count;
  }

  dry(cell: Cell): void {
    this.#change(cell, -1);
  }

  place(seat: Seat, cell: Cell): void {
    this.#change(PAWNS + seat, cell - this.pawn(seat));
  }

  deal(seat: Seat, card: number, count: number): void {
    this.#change(HANDS + seat * KINDS + card, count);
  }

  take(seat: Seat, element: number): void {
    this.deal(seat, element, -this.price);
    this.#change(TAKEN + element, 1);
  }

  /** Where to `rewind` to, to undo all that follows. */
  get mark(): number {
    return this.#trail.length;
  }

  rewind(mark: number): void {
    while (this.#trail.length > mark) {
      const by = this.#trail.pop() ?? 0;
      this.#add(this.#trail.pop() ?? 0, -by);
    }
  }

  #change(fact: number, by: number): void {
    this.#trail.push(fact, by);
    this.#add(fact, by);
  }

  #add(fact: number, by: number): void {
    this.#facts[fact] = (this.#facts[fact] ?? 0) + by;
    this.hash = (this.hash + Math.imul(by, SALTS[fact] ?? 0)) | 0;
  }
}
