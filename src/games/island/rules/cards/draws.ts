// The draws that end a turn under the Cards rules: two treasure cards, then the flood cards.

import type { Cell } from "../../../../kernel/grid.ts";
import type { Chance } from "../../../../kernel/random.ts";
import { must } from "../../../../kernel/result.ts";
import type { IslandEvent } from "../events.ts";
import { endingAt, flood, lossAt } from "../flooding.ts";
import { ACTIONS_PER_TURN, heliportOf, tileAt, tileRefAt } from "../island.ts";
import { type Card, FATAL_MARK, floodsAt, sorted, without } from "./decks.ts";
import { swimTargetsFrom } from "./roles.ts";
import { type Position, pendingDecision, roleOf, withCard } from "./state.ts";

export interface DrawResult {
  readonly position: Position;
  readonly events: readonly IslandEvent[];
}

/** Puts the flood discards on top of the flood deck, as a new pile. */
function stackFloodDiscards(position: Position): Position {
  const piles = [position.floodDiscards.toSorted((a, b) => a - b), ...position.floodDeck];
  return { ...position, floodDeck: piles.filter((pile) => pile.length > 0), floodDiscards: [] };
}

function raiseWater(before: Position): Position {
  const { island, water, treasureDiscards } = before;
  const position: Position = {
    ...stackFloodDiscards(before),
    water: water + 1,
    treasureDiscards: [...treasureDiscards, "rise"],
  };
  return position.water < FATAL_MARK
    ? position
    : { ...position, ending: endingAt(island, heliportOf(island), "water-too-high") };
}

function drawTreasure(before: Position, card: Card): DrawResult {
  const seat = before.active;
  const drawn = { ...before, treasureDeck: without(before.treasureDeck, card) };
  const dealt = card === "rise" ? raiseWater(drawn) : withCard(drawn, seat, card);
  const position =
    dealt.treasureDeck.length > 0
      ? dealt
      : { ...dealt, treasureDeck: sorted(dealt.treasureDiscards), treasureDiscards: [] };
  const event =
    card === "rise" ? ({ type: "rose", water: position.water } as const) : ({ type: "drew", card } as const);
  return { position, events: [{ ...event, seat, reveals: true }] };
}

/** Floods or sinks the tile of a flood card. When the tile sinks, its card leaves the game. */
export function drawFlood(before: Position, cell: Cell): DrawResult {
  const island = flood(before.island, cell);
  const sank = tileAt(island, cell).level === "sunk";
  const drowns =
    sank &&
    island.pawns.some(
      (pawn, seat) => pawn === cell && swimTargetsFrom(island, roleOf(before, seat), cell).length === 0,
    );
  const position = {
    ...before,
    island,
    floodDeck: before.floodDeck.map((pile) => pile.filter((other) => other !== cell)).filter((pile) => pile.length > 0),
    floodDiscards: sank ? before.floodDiscards : [...before.floodDiscards, cell],
    ending: lossAt(island, cell) ?? (drowns ? endingAt(island, cell, "drowned") : undefined),
  };
  return {
    position: position.floodDeck.length > 0 ? position : stackFloodDiscards(position),
    events: [{ type: sank ? "sank" : "flooded", ...tileRefAt(island, cell), swept: [], reveals: true }],
  };
}

/**
 * Counts one card as drawn. After the last flood card the next explorer's turn begins, though a swim may come first.
 */
function countDraw(position: Position): Position {
  const { deck, left } = must(position.drawing);
  const next = { ...position, draws: position.draws + 1, passed: [] };
  if (left > 1 || position.ending) return { ...next, drawing: { deck, left: left - 1 } };
  if (deck === "treasure") return { ...next, drawing: { deck: "flood", left: floodsAt(position.water) } };
  const active = (position.active + 1) % position.hands.length;
  return {
    ...next,
    drawing: undefined,
    turn: position.turn + 1,
    active,
    actionsLeft: ACTIONS_PER_TURN,
    flown: false,
  };
}

/** Draws cards until the match ends or a player has something to decide. */
export function drawUntilDecision(before: Position, treasures: Chance, floods: Chance): DrawResult {
  const events: IslandEvent[] = [];
  let position = before;
  while (!position.ending && pendingDecision(position).seats.length === 0) {
    const drawn =
      position.drawing?.deck === "treasure"
        ? drawTreasure(position, treasures.pick(position.treasureDeck))
        : drawFlood(position, floods.pick(must(position.floodDeck[0])));
    events.push(...drawn.events);
    position = countDraw(drawn.position);
  }
  return { position, events };
}
