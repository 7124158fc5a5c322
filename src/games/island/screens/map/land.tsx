// What lies under the map's grid: the shore, the tiles and the pawns.

import { clsx } from "clsx";
import { type CSSProperties, memo, type ReactNode, useState } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { type Cell, columnOf, rowOf } from "../../../../kernel/grid.ts";
import { must } from "../../../../kernel/result.ts";
import { centreOf, UNIT } from "../../../../ui/board.tsx";
import type { Drawing } from "../../../../ui/drawing.ts";
import { useText } from "../../../../ui/locale.ts";
import { oval } from "../../../../ui/paths.ts";
import { Shapes } from "../../../../ui/shapes.tsx";
import { artefactAt, type Island, SIDE } from "../../rules/island.ts";
import { Pawn, Piece } from "../art/pieces.tsx";
import { shoreOf } from "../art/shore.ts";
import { Tile } from "./tile.tsx";

/** The offsets and the scale of the pawns on a tile, for one to four pawns. */
const PAWN_LAYOUTS = [
  { scale: 0.56, rights: [-24], downs: [-4] },
  { scale: 0.52, rights: [-23, 17], downs: [-2, 2] },
  { scale: 0.46, rights: [-29, 0, 29], downs: [2, -6, 6] },
  { scale: 0.43, rights: [-30, 0, -12, 22], downs: [-22, -22, 8, 8] },
] as const;

function pawnStyle({ pawns }: Island, seat: Seat, cell: Cell): CSSProperties {
  const sharing = [...pawns.keys()].filter((other) => pawns[other] === cell);
  const { scale, rights, downs } = must(PAWN_LAYOUTS[sharing.length - 1]);
  const rank = sharing.indexOf(seat);
  const { x, y } = centreOf(SIDE, cell);
  const [left, top] = [x + must(rights[rank]) - UNIT / 2, y + must(downs[rank]) - UNIT / 2];
  return { transform: `translate(${left}%, ${top}%) scale(${scale})` };
}

/** The style that lays an element with the class `island-cell` over a cell. */
export function cellStyle(cell: Cell): CSSProperties {
  return { left: `${(100 * columnOf(SIDE, cell)) / SIDE}%`, top: `${(100 * rowOf(SIDE, cell)) / SIDE}%` };
}

/** `land` has a sign for each cell: `O` for a tile, `x` for one that has sunk, and `.` for the open sea. */
const Shore = memo(function Shore({ land }: { readonly land: string }): ReactNode {
  const cellsOf = (wanted: string): Cell[] => [...land].flatMap((sign, cell) => (sign === wanted ? [cell] : []));
  const sunk = cellsOf("x").map((cell) => centreOf(SIDE, cell));
  const eddies = [21, 14, 6].map((radius): Drawing => {
    const rings = sunk.map(({ x, y }) => oval(x, y, radius)).join("");
    return [
      [rings, "#0b5c9c26"],
      [rings, "#ffffff4d", 1.3],
    ];
  });
  const shore = shoreOf(cellsOf("O").map((cell) => [columnOf(SIDE, cell), rowOf(SIDE, cell)]));
  return (
    <svg viewBox={`0 0 ${SIDE * UNIT} ${SIDE * UNIT}`} aria-hidden="true">
      <Shapes shapes={[shore, eddies]} />
    </svg>
  );
});

/** The beach that a tile leaves behind fades away, on a patch the size of that tile. */
function useLastSunk(land: string): Cell | undefined {
  const [last, setLast] = useState<{ readonly land: string; readonly cell?: Cell }>({ land });
  if (last.land !== land) {
    const sunk = [...land].flatMap((sign, cell) => (sign === "x" && last.land[cell] === "O" ? [cell] : []));
    setLast({ land, cell: sunk.length === 1 ? sunk[0] : undefined });
  }
  return last.cell;
}

export function Land({ island, active }: { readonly island: Island; readonly active?: Seat }): ReactNode {
  const t = useText();
  const land = island.tiles.map(({ place, level }) => (place === "sea" ? "." : level === "sunk" ? "x" : "O")).join("");
  const lastSunk = useLastSunk(land);
  return (
    <div className="island-land" aria-hidden="true">
      <Shore land={land} />
      {lastSunk !== undefined && (
        <div key={`sand/${lastSunk}`} className="island-cell island-lost-sand" style={cellStyle(lastSunk)} />
      )}
      {island.tiles.map(
        ({ place, level }, cell) =>
          place !== "sea" && (
            <div key={cell} className="island-cell island-slot" style={cellStyle(cell)}>
              <Tile place={place} level={level} name={t(`place.${place}`)} artefact={artefactAt(island, cell)} />
            </div>
          ),
      )}
      {island.pawns.map((cell, seat) => (
        <div
          key={`pawn/${seat}`}
          className={clsx("island-cell island-explorer", seat === active && "active")}
          data-pawn={seat}
          style={pawnStyle(island, seat, cell)}
        >
          <div>
            <Piece>
              <ellipse className="island-pawn-shadow" cy={40} rx={44} ry={16} />
              <Pawn seat={seat} />
            </Piece>
          </div>
          {seat === active && <i className="island-marker ambient" />}
        </div>
      ))}
    </div>
  );
}
