import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { must } from "../../../kernel/result.ts";
import { HAND_LIMIT, HELD_CARDS } from "../rules/cards/decks.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { ELEMENTS } from "../rules/island.ts";
import { isCards } from "../rules/views.ts";
import { outlook } from "./outlook.ts";
import { divesFrom } from "./paths.ts";
import { CELLS, ELEMENT_COUNT, HELICOPTER } from "./sketch.ts";
import { applyMove, flightsOf } from "./sketched-moves.ts";
import type { Survey } from "./survey.ts";

type Move = SunkenIsland["move"];

/** So that no move is played for nothing. */
const EFFORT = 0.02;
/** A third lead in one turn is seldom worth the many positions that it adds. */
const LEADS = 2;
// What has been used up, or earned, so far in the turn.
const FLOWN = 1;
const SPARE_DRYING = 2;
const AIRLIFTED = 4;
const FLAG_VALUES = 8;

/** How much better things look after a search for keys, on average. */
function searchGain(survey: Survey): number {
  const { sketch, active, position } = survey;
  const now = outlook(survey);
  const missing = [...ELEMENTS.keys()].filter((element) => !sketch.isTaken(element));
  let gain = 0;
  for (const element of missing) {
    const { mark } = sketch;
    sketch.deal(active, element, 1);
    gain += Math.max(0, now - outlook(survey)) / missing.length;
    sketch.rewind(mark);
  }
  return (gain * position.options.chance) / 100;
}

/** Tries every way to spend some actions, and each position only once. */
class TurnSearch {
  best: Move[] = [];
  #least = Number.POSITIVE_INFINITY;
  readonly #line: Move[] = [];
  readonly #seen = new Set<number>();
  readonly #survey: Survey;
  readonly #searchGain: number;

  constructor(survey: Survey) {
    this.#survey = survey;
    this.#searchGain = survey.deck ? 0 : searchGain(survey);
  }

  explore(actions: number, flags: number, searches: number): void {
    const { sketch, deck } = this.#survey;
    const isOver = actions === 0 && !(flags & SPARE_DRYING);
    const key =
      (sketch.hash + Math.imul((searches * 4 + actions) * FLAG_VALUES + (isOver ? 0 : flags), 0x2545f491)) >> 1;
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    const worry = outlook(this.#survey) + EFFORT * this.#line.length - searches * this.#searchGain;
    if (worry < this.#least) [this.#least, this.best] = [worry, [...this.#line]];
    // Searches come before all else, since what they find may change the plan.
    if (actions > 0 && this.#searchGain > 0 && searches === this.#line.length)
      this.#try({ type: "search" }, actions - 1, flags, searches + 1);
    if (!isOver) this.#dryings(actions, flags, searches);
    if (actions > 0) {
      for (const move of this.#actions(flags))
        this.#try(move, actions - 1, (flags & ~SPARE_DRYING) | (move.type === "fly" ? FLOWN : 0), searches);
    }
    // A flight after the last action can wait for the window that follows.
    if (deck && actions > 0 && !(flags & AIRLIFTED) && sketch.held(this.#survey.active, HELICOPTER) > 0)
      for (const move of flightsOf(this.#survey, this.#survey.active, this.#landings()))
        this.#try(move, actions, flags | AIRLIFTED, searches);
  }

  #try(move: Move, actions: number, flags: number, searches: number): void {
    const { sketch, active } = this.#survey;
    const { mark } = sketch;
    applyMove(this.#survey, active, move);
    if (move.type === "give" && this.#survey.deck) this.#shed(move.to);
    this.#line.push(move);
    this.explore(actions, flags, searches);
    this.#line.pop();
    sketch.rewind(mark);
  }

  #dryings(actions: number, flags: number, searches: number): void {
    const { sketch, active, paths, puddles } = this.#survey;
    const row = sketch.pawn(active) * CELLS;
    const earned = sketch.roles[active] === "engineer" ? SPARE_DRYING : 0;
    for (const { cell } of puddles) {
      if (!sketch.isFlooded(cell) || (paths[active]?.walks[row + cell] ?? 0) > 1) continue;
      if (flags & SPARE_DRYING) this.#try({ type: "dry", cell }, actions, flags & ~SPARE_DRYING, searches);
      else this.#try({ type: "dry", cell }, actions - 1, flags | earned, searches);
    }
  }

  /** The few tiles that could be worth a Helicopter. */
  #landings(): Cell[] {
    const { sketch, active, shrines, heliport, lateness } = this.#survey;
    const cells = lateness > 0.5 || sketch.isFlooded(heliport) ? [heliport] : [];
    for (const [element, tiles] of shrines.entries()) {
      if (sketch.isTaken(element)) continue;
      const isSinking = tiles.every((cell) => sketch.isFlooded(cell));
      if (isSinking || sketch.held(active, element) >= sketch.price) cells.push(...tiles);
    }
    return cells;
  }

  #actions(flags: number): Move[] {
    const { sketch, active, paths, afloat, position, shrines } = this.#survey;
    const here = sketch.pawn(active);
    const role = sketch.roles[active];
    const moves: Move[] = [];
    for (let element = 0; element < ELEMENT_COUNT; element++) {
      if (sketch.isTaken(element) || sketch.held(active, element) === 0) continue;
      if (sketch.held(active, element) >= sketch.price && shrines[element]?.includes(here))
        moves.push({ type: "take" });
      for (let to = 0; to < sketch.seats; to++) {
        if (to !== active && (role === "messenger" || sketch.pawn(to) === here) && this.#isWanted(to, element))
          moves.push({ type: "give", to, element: must(ELEMENTS[element]) });
      }
    }
    const steps = role === "diver" ? divesFrom(position.island, sketch, here) : (paths[active]?.steps[here] ?? []);
    for (const cell of steps) moves.push({ type: "move", cell });
    if (role === "pilot" && !(flags & FLOWN))
      for (const cell of afloat) if (cell !== here && !steps.includes(cell)) moves.push({ type: "fly", cell });
    if (role === "navigator" && this.#line.filter(({ type }) => type === "lead").length < LEADS)
      for (let who = 0; who < sketch.seats; who++) if (who !== active) this.#leads(who, moves);
    return moves;
  }

  #leads(who: Seat, moves: Move[]): void {
    const { sketch, paths, afloat } = this.#survey;
    const from = sketch.pawn(who);
    for (const cell of afloat)
      if (cell !== from && (paths[who]?.walks[from * CELLS + cell] ?? 0) <= 2) moves.push({ type: "lead", who, cell });
  }

  #isWanted(seat: Seat, element: number): boolean {
    const { sketch } = this.#survey;
    return sketch.held(seat, element) < sketch.price;
  }

  /** A gift to a full hand costs its owner the card that they would miss least. */
  #shed(seat: Seat): void {
    const { sketch } = this.#survey;
    const useful = (card: number): number =>
      card < ELEMENT_COUNT && sketch.isTaken(card) ? 0 : sketch.held(seat, card);
    let load = 0;
    for (let card = 0; card < HELD_CARDS.length; card++) load += useful(card);
    if (load <= HAND_LIMIT) return;
    let [least, spare] = [Number.POSITIVE_INFINITY, 0];
    for (let card = 0; card < HELD_CARDS.length; card++) {
      if (useful(card) === 0) continue;
      const { mark } = sketch;
      sketch.deal(seat, card, -1);
      const worry = outlook(this.#survey);
      if (worry < least) [least, spare] = [worry, card];
      sketch.rewind(mark);
    }
    sketch.deal(seat, spare, -1);
  }
}

/** The best moves for the active explorer's next few actions. There are none if the turn should end. */
export function bestActions(survey: Survey, depth: number): Move[] {
  const { position } = survey;
  const flags = isCards(position) ? (position.flown ? FLOWN : 0) | (position.spareDrying ? SPARE_DRYING : 0) : 0;
  const search = new TurnSearch(survey);
  search.explore(Math.min(depth, position.actionsLeft), flags, 0);
  return search.best;
}
