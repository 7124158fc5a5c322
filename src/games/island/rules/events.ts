import type { GameEvent, Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import type { Element, Spot } from "./island.ts";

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

export type IslandEvent = Deed | Flood;

export function isFlood(event: IslandEvent): event is Flood {
  return event.type === "flooded" || event.type === "sank";
}
