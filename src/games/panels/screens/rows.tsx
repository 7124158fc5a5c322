// Panels as still SVG pictures. The home page loads this file, so it needs nothing of the engine.

import type { ReactNode } from "react";
import { Shapes } from "../../../ui/shapes.tsx";
import { panelShapes } from "./panel-shapes.ts";

interface PanelProps {
  readonly colour: number;
  /** The position in cells, from the top left. */
  readonly x: number;
  readonly y: number;
}

export function Panel({ colour, ...place }: PanelProps): ReactNode {
  return <Shapes shapes={panelShapes(colour, "plain")} {...place} />;
}

/** Draws rows of colour digits, top row first. Any other character is a gap. */
export function Rows({ rows, y = 0 }: { readonly rows: readonly string[]; readonly y?: number }): ReactNode {
  return rows.flatMap((digits, row) =>
    [...digits].map(
      (digit, x) => Number(digit) > 0 && <Panel key={`${row}/${x}`} colour={Number(digit)} x={x} y={y + row} />,
    ),
  );
}
