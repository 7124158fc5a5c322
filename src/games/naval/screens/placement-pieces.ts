// The ships and items that a player is arranging on the placement screen, and how they move and rotate.

import type { Refusal } from "../../../kernel/game.ts";
import { type Cell, columnOf, rowOf } from "../../../kernel/grid.ts";
import { refuseItem, refuseShip, refuseTouching, takenCells } from "../rules/layout.ts";
import { fleetOf, itemsOf, type Options } from "../rules/options.ts";
import { cellsOf, type ItemKind, type Layout, SHIP_LENGTH, type ShipKind } from "../rules/pieces.ts";

/** A piece being placed. It has no cell while it is still in the dock, the list beside the grid. */
export type Piece =
  | { readonly is: "ship"; readonly kind: ShipKind; readonly cell?: Cell; readonly down: boolean }
  | { readonly is: "item"; readonly kind: ItemKind; readonly cell?: Cell };

export type Placed = Piece & { readonly cell: Cell };

/** All of a player's pieces in the order in which they are placed: ships first, then items. */
export type Pieces = readonly Piece[];

export function unplacedPieces(options: Options): Pieces {
  return [
    ...fleetOf(options).map((kind) => ({ is: "ship", kind, down: false }) as const),
    ...itemsOf(options).map((kind) => ({ is: "item", kind }) as const),
  ];
}

export function piecesOf({ ships, items }: Layout): Pieces {
  return [
    ...ships.map((ship) => ({ is: "ship", ...ship }) as const),
    ...items.map((item) => ({ is: "item", ...item }) as const),
  ];
}

export function isPlaced(piece: Piece): piece is Placed {
  return piece.cell !== undefined;
}

export function layoutOf(pieces: Pieces): Layout {
  const placed = pieces.filter(isPlaced);
  return {
    ships: placed.flatMap((piece) =>
      piece.is === "ship" ? [{ kind: piece.kind, cell: piece.cell, down: piece.down }] : [],
    ),
    items: placed.flatMap((piece) => (piece.is === "item" ? [{ kind: piece.kind, cell: piece.cell }] : [])),
  };
}

export function cellsUnder(size: number, piece: Piece): Cell[] {
  if (!isPlaced(piece)) return [];
  return piece.is === "ship" ? cellsOf(size, piece) : [piece.cell];
}

/** The piece with its part number `grip` on `cell`, slid back inside the grid if it would stick out. */
export function heldAt(size: number, piece: Piece, cell: Cell, grip = 0): Placed {
  if (piece.is === "item") return { ...piece, cell };
  const slide = (line: number): number => Math.max(0, Math.min(line - grip, size - SHIP_LENGTH[piece.kind]));
  const row = rowOf(size, cell);
  const column = columnOf(size, cell);
  return { ...piece, cell: piece.down ? slide(row) * size + column : row * size + slide(column) };
}

export function refusePiece(options: Options, pieces: Pieces, index: number, piece: Placed): Refusal | undefined {
  const others = layoutOf(pieces.toSpliced(index, 1));
  const taken = takenCells(options.size, others);
  if (piece.is === "item") return refuseItem(options, piece.cell, taken);
  return refuseShip(options, piece, taken) ?? refuseTouching(options, piece, others.ships);
}

/** Returns the ship rotated about the first of its cells that leaves it room, or undefined if none does. */
export function rotated(options: Options, pieces: Pieces, index: number): Piece | undefined {
  const piece = pieces[index];
  if (piece?.is !== "ship") return undefined;
  const other = { ...piece, down: !piece.down };
  if (!isPlaced(piece)) return other;
  const pivots = cellsUnder(options.size, piece);
  return pivots
    .flatMap((pivot) => pivots.map((_, grip) => heldAt(options.size, other, pivot, grip)))
    .find((candidate) => !refusePiece(options, pieces, index, candidate));
}
