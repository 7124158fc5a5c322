// The state of a match under Sunken Island's Cards rules, and which decision the match is waiting for.

import type { Seat } from "../../../../kernel/game.ts";
import type { Cell } from "../../../../kernel/grid.ts";
import type { Stream } from "../../../../kernel/random.ts";
import { must } from "../../../../kernel/result.ts";
import type { CommonPosition } from "../rule-set.ts";
import { type Card, HAND_LIMIT, isSpecial, sorted, without } from "./decks.ts";
import type { Role } from "./roles.ts";

/**
 * Everything that the team knows: the whole state except future draws. No deck has an order. A card is picked at random
 * when it is needed, which is equivalent to a shuffle and leaves nothing to hide.
 */
export interface Position extends CommonPosition {
  readonly roles: readonly Role[];
  readonly hands: readonly (readonly Card[])[];
  readonly water: number;
  readonly treasureDeck: readonly Card[];
  readonly treasureDiscards: readonly Card[];
  /** The flood deck as a stack of piles, the top pile first. Each Waters Rise adds a pile. */
  readonly floodDeck: readonly (readonly Cell[])[];
  readonly floodDiscards: readonly Cell[];
  /** The draws still to come, once the actions of the turn are over. The floods are counted after the treasures. */
  readonly drawing?: { readonly deck: "treasure" | "flood"; readonly left: number };
  /**
   * How many cards have been drawn since the setup. It is also the number of the window (the pause for special cards)
   * before the next draw.
   */
  readonly draws: number;
  /** The seats that have passed in the open window. */
  readonly passed: readonly Seat[];
  /** Whether the Pilot has flown this turn. */
  readonly flown: boolean;
  /** Whether the Engineer has just dried a tile, and so may dry another without spending an action. */
  readonly spareDrying: boolean;
}

export type StatName = "steps" | "dried" | "cardsGiven" | "specials" | "artefacts";

export interface CardsState {
  readonly position: Position;
  /** Each seat's stats. The field keeps this name because the package's types have released it. */
  readonly figures: readonly Readonly<Record<StatName, number>>[];
  /** The random stream that picks treasure cards, as `floods` picks flood cards. */
  readonly treasures: Stream;
  readonly floods: Stream;
}

/** The next decision, and the seats that must make it. When a `window` waits for no seat, a card is drawn. */
export interface PendingDecision {
  readonly for: "swim" | "discard" | "window" | "action";
  readonly seats: readonly Seat[];
}

export function pendingDecision({ island, hands, drawing, passed, active }: Position): PendingDecision {
  const seats = [...hands.keys()];
  const swimmers = seats.filter((seat) => island.tiles[island.pawns[seat] ?? 0]?.level === "sunk");
  if (swimmers.length > 0) return { for: "swim", seats: swimmers };
  const overLimit = seats.filter((seat) => must(hands[seat]).length > HAND_LIMIT);
  if (overLimit.length > 0) return { for: "discard", seats: overLimit };
  if (!drawing) return { for: "action", seats: [active] };
  return { for: "window", seats: seats.filter((seat) => hands[seat]?.some(isSpecial) && !passed.includes(seat)) };
}

export function handOf({ hands }: Position, seat: Seat): readonly Card[] {
  return must(hands[seat]);
}

export function roleOf({ roles }: Position, seat: Seat): Role {
  return must(roles[seat]);
}

export function withCard(position: Position, seat: Seat, card: Card): Position {
  return { ...position, hands: position.hands.with(seat, sorted([...handOf(position, seat), card])) };
}

export function withoutCards(position: Position, seat: Seat, ...cards: readonly Card[]): Position {
  return { ...position, hands: position.hands.with(seat, without(handOf(position, seat), ...cards)) };
}

export function discard(position: Position, seat: Seat, ...cards: readonly Card[]): Position {
  return { ...withoutCards(position, seat, ...cards), treasureDiscards: [...position.treasureDiscards, ...cards] };
}
