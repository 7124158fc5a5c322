// What lies on a grid: ships, marks, items and sonar counts. Each is an HTML element, so that an effect can move it
// without painting the grid again. `data-mark` and `data-wreck` let an effect find the element of a cell.

import "./pieces.css";
import { clsx } from "clsx";
import { type CSSProperties, memo, type ReactNode } from "react";
import { type Cell, columnOf, rowOf } from "../../../../kernel/grid.ts";
import { footprint } from "../../rules/aim.ts";
import type { CellMark, Echo } from "../../rules/battle.ts";
import { cellsOf, type Item, SHIP_LENGTH, type Ship } from "../../rules/pieces.ts";
import type { HullLook } from "../art/hull.tsx";
import { ShipPicture } from "../art/ship-picture.tsx";
import { Sprite, Token } from "../art/sprite.tsx";

/** Places an element over a block of cells, whose top left one is `cell`. */
export function boxOver(size: number, cell: Cell, columns = 1, rows = columns): CSSProperties {
  const share = (cells: number): string => `${(100 * cells) / size}%`;
  return {
    left: share(columnOf(size, cell)),
    top: share(rowOf(size, cell)),
    width: share(columns),
    height: share(rows),
  };
}

interface OnGrid {
  readonly size: number;
}

/** A wreck also holds the same ship in flames, which shows only while it goes down. */
export const ShipPiece = memo(function ShipPiece({
  size,
  look,
  ...ship
}: OnGrid & Ship & { readonly look?: HullLook }): ReactNode {
  const { kind, cell, down } = ship;
  const length = SHIP_LENGTH[kind];
  return (
    <div
      className={clsx("naval-ship", down && "down")}
      style={down ? boxOver(size, cell, 1, length) : boxOver(size, cell, length, 1)}
      data-wreck={look === "sunk" ? cell : undefined}
    >
      <div>
        <ShipPicture kind={kind} down={down} look={look} />
      </div>
      {look === "sunk" && (
        <div className="naval-burning">
          <ShipPicture kind={kind} down={down} look="hit" />
          {cellsOf(size, ship).map((part) => (
            <span key={part} data-mark={part}>
              <Sprite name="flame" />
            </span>
          ))}
        </div>
      )}
    </div>
  );
});

export const MarkPiece = memo(function MarkPiece({
  size,
  cell,
  mark,
}: OnGrid & { readonly cell: Cell; readonly mark: CellMark }): ReactNode {
  if (mark !== "miss" && mark !== "hit" && mark !== "searched") return null;
  return (
    <div className="naval-mark" style={boxOver(size, cell)} data-mark={cell}>
      {mark === "hit" ? <Fire /> : <Sprite name={mark === "miss" ? "miss" : "hole"} />}
    </div>
  );
});

export function Fire(): ReactNode {
  return (
    <span className="naval-fire">
      <Sprite name="debris" />
      <Sprite name="flame" className="ambient" />
    </span>
  );
}

/** A trap that has sprung, or an item that has been dug up, is `spent`. It loses its disc. */
export function ItemPiece({ size, cell, kind, spent }: OnGrid & Item & { readonly spent?: boolean }): ReactNode {
  return (
    <div className="naval-mark naval-item" style={boxOver(size, cell)} data-mark={cell}>
      {spent ? <Sprite name={kind} /> : <Token kind={kind} />}
    </div>
  );
}

/** The square that a sonar has swept. */
export function EchoArea({ size, cell }: OnGrid & { readonly cell: Cell }): ReactNode {
  const cells = footprint(size, "sonar", cell);
  const [first, last] = [Math.min(...cells), Math.max(...cells)];
  const [columns, rows] = [
    columnOf(size, last) - columnOf(size, first) + 1,
    rowOf(size, last) - rowOf(size, first) + 1,
  ];
  const x = (100 * (columnOf(size, cell) - columnOf(size, first) + 0.5)) / columns;
  const y = (100 * (rowOf(size, cell) - rowOf(size, first) + 0.5)) / rows;
  const style = { ...boxOver(size, first, columns, rows), "--centre": `${x}% ${y}%`, "--cell": `${90 / size}cqw` };
  return <div className="naval-echo" style={style} data-echo={cell} />;
}

/** The count moves to a `corner` when its cell has something else to show. */
export function EchoCount({ size, cell, count, corner }: OnGrid & Echo & { readonly corner: boolean }): ReactNode {
  return (
    <div className="naval-count" style={boxOver(size, cell)} data-count={cell}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <g transform={corner ? "translate(32 -32) scale(0.66)" : undefined}>
          <circle r={32} />
          <text y={15}>{count}</text>
        </g>
      </svg>
    </div>
  );
}
