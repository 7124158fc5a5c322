// A SameGame stack as a still SVG picture, for thumbnails and the end screen.

import type { ReactNode } from "react";
import { roundedRect } from "../../../ui/paths.ts";
import { BLOCK, COLUMNS, colourOf, EMPTY, ROWS, rowAt } from "../rules/engine/cell.ts";
import type { Snapshot } from "../rules/engine/stack.ts";
import { BLOCK_FACE, blockShapes } from "./block-shapes.ts";
import { PLAYFIELD_COLOUR } from "./panel-shapes.ts";
import { CellShapes, Panel } from "./rows.tsx";

interface StaticStackProps {
  readonly stack: Snapshot;
  readonly label: string;
  /** How many rows to show, from the bottom. */
  readonly rows?: number;
}

/** A still picture of a stack. */
export function StaticStack({ stack, label, rows = ROWS }: StaticStackProps): ReactNode {
  return (
    <svg viewBox={`0 ${(ROWS - rows) * 100} 600 ${rows * 100}`} role="img" aria-label={label}>
      <path d={roundedRect(0, 0, 600, 1200, 20)} fill={PLAYFIELD_COLOUR} />
      {stack.cells
        .map(colourOf)
        .map(
          (colour, index) =>
            colour !== EMPTY &&
            colour !== BLOCK && <Panel key={index} colour={colour} x={index % COLUMNS} y={ROWS - 1 - rowAt(index)} />,
        )}
      {stack.blocks.map(({ row, column, width, height, steel }) => (
        <g key={`${row}/${column}`}>
          <CellShapes shapes={blockShapes(width, height, steel)} x={column} y={ROWS - row - height} />
          <CellShapes
            shapes={BLOCK_FACE}
            x={column + (width - 1) / 2}
            y={ROWS - row - (Math.min(height, Math.max(1, ROWS - row)) + 1) / 2}
          />
        </g>
      ))}
    </svg>
  );
}
