// The events of Sunken Island under both rule sets: actions, floods, cards, and what explorers say.

import type { GameEvent, Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import type { Card } from "./cards/decks.ts";
import type { Element, TileRef } from "./island.ts";
import type { Intent } from "./moves.ts";

/** An explorer who was carried off a tile that sank, and the tile where they landed. */
export interface SweptExplorer extends TileRef {
  readonly seat: Seat;
}

export interface FloodEvent extends GameEvent, TileRef {
  readonly type: "flooded" | "sank";
  readonly swept: readonly SweptExplorer[];
}

export type ActionEvent = GameEvent & { readonly seat: Seat; readonly cell: Cell } & (
    | ({ readonly type: "moved" | "dried" } & TileRef)
    | { readonly type: "searched"; readonly found: Element | null }
    | { readonly type: "gave"; readonly to: Seat; readonly element: Element }
    | { readonly type: "took"; readonly element: Element }
  );

/**
 * The events that only the Cards rules have. `seat` is the player who acted, and `seats` are the pawns that were moved.
 */
export type CardEvent = GameEvent & { readonly seat: Seat } & (
    | ({ readonly type: "flew" | "swam" | "sandbagged" } & TileRef)
    | ({ readonly type: "led" | "airlifted"; readonly seats: readonly Seat[] } & TileRef)
    | { readonly type: "drew" | "discarded"; readonly card: Card }
    | { readonly type: "rose"; readonly water: number }
    | { readonly type: "left" }
  );

export type SaidEvent = GameEvent & Intent & Partial<TileRef> & { readonly type: "said"; readonly seat: Seat };

export type IslandEvent = ActionEvent | FloodEvent | CardEvent | SaidEvent;

export function isFlood(event: IslandEvent): event is FloodEvent {
  return event.type === "flooded" || event.type === "sank";
}
