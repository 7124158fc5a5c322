// How a tile floods and sinks, and when that loses the match. Both rule sets use this.

import type { Cell } from "../../../kernel/grid.ts";
import { artefactAt, type Island, type TileRef, tileAt, tileRefAt, withLevel } from "./island.ts";

/** Why the match ended, and where. */
export interface Ending extends TileRef {
  readonly reason:
    | "escaped"
    | "heliport-sunk"
    | "heliport-flooded"
    | "artefact-sunk"
    | "drowned"
    | "walled-in"
    | "water-too-high";
}

export function endingAt(island: Island, cell: Cell, reason: Ending["reason"]): Ending {
  return { ...tileRefAt(island, cell), reason };
}

export function flood(island: Island, cell: Cell): Island {
  return withLevel(island, cell, tileAt(island, cell).level === "dry" ? "flooded" : "sunk");
}

/** Returns the ending if this cell has sunk and was the heliport, or the last tile of an artefact not yet taken. */
export function lossAt(island: Island, cell: Cell): Ending | undefined {
  const { level, place } = tileAt(island, cell);
  if (level !== "sunk") return undefined;
  if (place === "heliport") return endingAt(island, cell, "heliport-sunk");
  const artefact = artefactAt(island, cell);
  const lost = artefact && island.tiles.every((tile) => tile.artefact !== artefact || tile.level === "sunk");
  return lost ? endingAt(island, cell, "artefact-sunk") : undefined;
}

/** The flooded tiles whose sinking would lose the match. */
export function criticalTiles(island: Island): Cell[] {
  return [...island.tiles.keys()].filter(
    (cell) => tileAt(island, cell).level === "flooded" && lossAt(flood(island, cell), cell),
  );
}
