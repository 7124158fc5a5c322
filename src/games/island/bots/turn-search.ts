// The island bots' search: a depth-first search of the actions of one turn, for the sequence with the lowest cost.

import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { must } from "../../../kernel/result.ts";
import { HAND_LIMIT, HELD_CARDS } from "../rules/cards/decks.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/is-cards.ts";
import { ELEMENTS } from "../rules/island.ts";
import { evaluate } from "./evaluate.ts";
import { divesFrom } from "./paths.ts";
import type { SearchContext } from "./search-context.ts";
import { applyMove, flightsOf } from "./search-moves.ts";
import { CELLS, ELEMENT_COUNT, HELICOPTER } from "./search-state.ts";

type Move = SunkenIsland["move"];

/** A small cost per move, so that the bot plays no useless move. */
const ACTION_COST = 0.02;
/** How many of a turn's best lines a bot evaluates again, if it has a better evaluation. */
const SHORTLIST = 40;
/** The Navigator's third lead in one turn is seldom worth the many positions that it adds. */
const MAX_LEADS = 2;
// Bit flags for the powers used or earned so far in the turn.
const FLOWN = 1;
const SPARE_DRYING = 2;
const AIRLIFTED = 4;
const FLAG_VALUES = 8;

/** How much a search for keys lowers the evaluated cost, on average. */
function searchGain(context: SearchContext): number {
  const { state, active, position } = context;
  const now = evaluate(context);
  const missing = [...ELEMENTS.keys()].filter((element) => !state.isTaken(element));
  let gain = 0;
  for (const element of missing) {
    const { checkpoint } = state;
    state.addCards(active, element, 1);
    gain += Math.max(0, now - evaluate(context)) / missing.length;
    state.rewind(checkpoint);
  }
  return (gain * position.options.chance) / 100;
}

/** Tries every sequence of actions, and visits each position only once. */
class TurnSearch {
  /** The lines with the lowest costs so far, the lowest first. */
  readonly shortlist: { readonly moves: Move[]; readonly cost: number }[] = [];
  readonly #line: Move[] = [];
  readonly #seen = new Set<number>();
  readonly #context: SearchContext;
  readonly #searchGain: number;

  constructor(context: SearchContext) {
    this.#context = context;
    this.#searchGain = context.deck ? 0 : searchGain(context);
  }

  explore(actions: number, flags: number, searches: number): void {
    const { state, deck } = this.#context;
    const isOver = actions === 0 && !(flags & SPARE_DRYING);
    const key =
      (state.hash + Math.imul((searches * 4 + actions) * FLAG_VALUES + (isOver ? 0 : flags), 0x2545f491)) >> 1;
    if (this.#seen.has(key)) return;
    this.#seen.add(key);
    const cost = evaluate(this.#context) + ACTION_COST * this.#line.length - searches * this.#searchGain;
    this.#consider(cost);
    // Searches for keys come first, since what they find may change the plan.
    if (actions > 0 && this.#searchGain > 0 && searches === this.#line.length)
      this.#try({ type: "search" }, actions - 1, flags, searches + 1);
    if (!isOver) this.#tryDrying(actions, flags, searches);
    if (actions > 0) {
      for (const move of this.#candidateActions(flags))
        this.#try(move, actions - 1, (flags & ~SPARE_DRYING) | (move.type === "fly" ? FLOWN : 0), searches);
    }
    // A flight after the last action can wait for the window that follows.
    if (deck && actions > 0 && !(flags & AIRLIFTED) && state.held(this.#context.active, HELICOPTER) > 0)
      for (const move of flightsOf(this.#context, this.#context.active, this.#landings()))
        this.#try(move, actions, flags | AIRLIFTED, searches);
  }

  play(move: Move): void {
    applyMove(this.#context, this.#context.active, move);
    if (move.type === "give" && this.#context.deck) this.#discardExcess(move.to);
  }

  #consider(cost: number): void {
    const { shortlist } = this;
    const capacity = this.#context.refine ? SHORTLIST : 1;
    if (cost >= (shortlist[capacity - 1]?.cost ?? Number.POSITIVE_INFINITY)) return;
    const rank = shortlist.findLastIndex((line) => line.cost <= cost) + 1;
    shortlist.splice(rank, 0, { moves: [...this.#line], cost });
    if (shortlist.length > capacity) shortlist.pop();
  }

  #try(move: Move, actions: number, flags: number, searches: number): void {
    const { state } = this.#context;
    const { checkpoint } = state;
    this.play(move);
    this.#line.push(move);
    this.explore(actions, flags, searches);
    this.#line.pop();
    state.rewind(checkpoint);
  }

  #tryDrying(actions: number, flags: number, searches: number): void {
    const { state, active, paths, floodedTiles } = this.#context;
    const row = state.pawn(active) * CELLS;
    const earned = state.roles[active] === "engineer" ? SPARE_DRYING : 0;
    for (const { cell } of floodedTiles) {
      if (!state.isFlooded(cell) || (paths[active]?.stepCounts[row + cell] ?? 0) > 1) continue;
      if (flags & SPARE_DRYING) this.#try({ type: "dry", cell }, actions, flags & ~SPARE_DRYING, searches);
      else this.#try({ type: "dry", cell }, actions - 1, flags | earned, searches);
    }
  }

  /** The few tiles that could be worth a Helicopter. */
  #landings(): Cell[] {
    const { state, active, artefactTiles, heliport, endgame } = this.#context;
    const cells = endgame > 0.5 || state.isFlooded(heliport) ? [heliport] : [];
    for (const [element, tiles] of artefactTiles.entries()) {
      if (state.isTaken(element)) continue;
      const isSinking = tiles.every((cell) => state.isFlooded(cell));
      if (isSinking || state.held(active, element) >= state.neededPerArtefact) cells.push(...tiles);
    }
    return cells;
  }

  #candidateActions(flags: number): Move[] {
    const { state, active, paths, afloat, position, artefactTiles } = this.#context;
    const here = state.pawn(active);
    const role = state.roles[active];
    const moves: Move[] = [];
    for (let element = 0; element < ELEMENT_COUNT; element++) {
      if (state.isTaken(element) || state.held(active, element) === 0) continue;
      if (state.held(active, element) >= state.neededPerArtefact && artefactTiles[element]?.includes(here))
        moves.push({ type: "take" });
      for (let to = 0; to < state.seats; to++) {
        if (to !== active && (role === "messenger" || state.pawn(to) === here) && this.#isWanted(to, element))
          moves.push({ type: "give", to, element: must(ELEMENTS[element]) });
      }
    }
    const steps = role === "diver" ? divesFrom(position.island, state, here) : (paths[active]?.steps[here] ?? []);
    for (const cell of steps) moves.push({ type: "move", cell });
    if (role === "pilot" && !(flags & FLOWN))
      for (const cell of afloat) if (cell !== here && !steps.includes(cell)) moves.push({ type: "fly", cell });
    if (role === "navigator" && this.#line.filter(({ type }) => type === "lead").length < MAX_LEADS)
      for (let who = 0; who < state.seats; who++) if (who !== active) this.#addLeads(who, moves);
    return moves;
  }

  #addLeads(who: Seat, moves: Move[]): void {
    const { state, paths, afloat } = this.#context;
    const from = state.pawn(who);
    for (const cell of afloat)
      if (cell !== from && (paths[who]?.stepCounts[from * CELLS + cell] ?? 0) <= 2)
        moves.push({ type: "lead", who, cell });
  }

  #isWanted(seat: Seat, element: number): boolean {
    const { state } = this.#context;
    return state.held(seat, element) < state.neededPerArtefact;
  }

  /** If a gift has overfilled a hand, discards the card that its owner needs least. */
  #discardExcess(seat: Seat): void {
    const { state } = this.#context;
    const useful = (card: number): number => (card < ELEMENT_COUNT && state.isTaken(card) ? 0 : state.held(seat, card));
    let handSize = 0;
    for (let card = 0; card < HELD_CARDS.length; card++) handSize += useful(card);
    if (handSize <= HAND_LIMIT) return;
    let [least, spare] = [Number.POSITIVE_INFINITY, 0];
    for (let card = 0; card < HELD_CARDS.length; card++) {
      if (useful(card) === 0) continue;
      const { checkpoint } = state;
      state.addCards(seat, card, -1);
      const cost = evaluate(this.#context);
      if (cost < least) [least, spare] = [cost, card];
      state.rewind(checkpoint);
    }
    state.addCards(seat, spare, -1);
  }
}

/** Returns the active explorer's best next actions, or an empty list if the turn should end. */
export function bestActions(context: SearchContext, depth: number): Move[] {
  const { position } = context;
  const flags = isCards(position) ? (position.flown ? FLOWN : 0) | (position.spareDrying ? SPARE_DRYING : 0) : 0;
  const search = new TurnSearch(context);
  search.explore(Math.min(depth, position.actionsLeft), flags, 0);
  const { refine, state } = context;
  const costs = search.shortlist.map(({ moves, cost }) => {
    if (!refine) return cost;
    const { checkpoint } = state;
    for (const move of moves) search.play(move);
    const refined = refine(context) + ACTION_COST * moves.length;
    state.rewind(checkpoint);
    return refined;
  });
  return must(search.shortlist[costs.indexOf(Math.min(...costs))]).moves;
}
