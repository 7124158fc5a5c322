import type { GameEvent, Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import type { Card } from "./cards/decks.ts";
import type { Element, Spot } from "./island.ts";
import type { Intent } from "./moves.ts";

/** An explorer carried off a tile that sank. */
export interface Swept extends Spot {
  readonly seat: Seat;
}

export interface Flood extends GameEvent, Spot {
  readonly type: "flooded" | "sank";
  readonly swept: readonly Swept[];
}

export type Deed = GameEvent & { readonly seat: Seat; readonly cell: Cell } & (
    | ({ readonly type: "moved" | "dried" } & Spot)
    | { readonly type: "searched"; readonly found: Element | null }
    | { readonly type: "gave"; readonly to: Seat; readonly element: Element }
    | { readonly type: "took"; readonly element: Element }
  );

/** What only the Cards rules make happen. `seat` is who did it, and `seats` whose pawns went there. */
export type CardEvent = GameEvent & { readonly seat: Seat } & (
    | ({ readonly type: "flew" | "swam" | "sandbagged" } & Spot)
    | ({ readonly type: "led" | "airlifted"; readonly seats: readonly Seat[] } & Spot)
    | { readonly type: "drew" | "discarded"; readonly card: Card }
    | { readonly type: "rose"; readonly water: number }
    | { readonly type: "left" }
  );

export type Said = GameEvent & Intent & Partial<Spot> & { readonly type: "said"; readonly seat: Seat };

export type IslandEvent = Deed | Flood | CardEvent | Said;

export function isFlood(event: IslandEvent): event is Flood {
  return event.type === "flooded" || event.type === "sank";
}
