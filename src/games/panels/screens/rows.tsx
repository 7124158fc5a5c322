// Panels as still SVG pictures. The home page loads this file, so it needs nothing of the engine.

import type { ReactNode } from "react";
import { placed, type Shape } from "../../../ui/drawing.ts";
import { Shapes } from "../../../ui/shapes.tsx";
import { panelShapes } from "./panel-shapes.ts";

/** A position in cells, from the top left. */
interface CellPosition {
  readonly x: number;
  readonly y: number;
}

/** Draws shapes at a cell, by the even-odd rule as on the playfield's canvas. */
export function CellShapes({ shapes, x, y }: CellPosition & { readonly shapes: readonly Shape[] }): ReactNode {
  return <Shapes shapes={placed(x * 100, y * 100, 1, shapes)} fillRule="evenodd" />;
}

export function Panel({ colour, ...position }: CellPosition & { readonly colour: number }): ReactNode {
  return <CellShapes shapes={panelShapes(colour, "plain")} {...position} />;
}

/** Draws rows of colour digits, top row first. Any other character is a gap. */
export function Rows({ rows, y = 0 }: { readonly rows: readonly string[]; readonly y?: number }): ReactNode {
  return rows.flatMap((digits, row) =>
    [...digits].map(
      (digit, x) => Number(digit) > 0 && <Panel key={`${row}/${x}`} colour={Number(digit)} x={x} y={y + row} />,
    ),
  );
}
