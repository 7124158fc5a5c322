// The frames that pick out cells of a grid: those aimed at, and those that a line of the history refers to.

import type { ReactNode } from "react";
import type { Cell } from "../../../../kernel/grid.ts";
import type { HistoryLine } from "../../../../kernel/narrator.ts";
import { At } from "../../../../ui/board.tsx";

interface FramesProps {
  readonly size: number;
  readonly cells: readonly Cell[];
  readonly className: string;
}

export function Frames({ size, cells, className }: FramesProps): ReactNode {
  return [...new Set(cells)].map((cell) => (
    <At key={cell} side={size} cell={cell}>
      <rect className={`naval-frame ${className}`} x={-46} y={-46} width={92} height={92} rx={14} />
    </At>
  ));
}

/** A gun's sight on a cell. */
export function Sight({ size, cell }: { readonly size: number; readonly cell: Cell }): ReactNode {
  return (
    <At side={size} cell={cell}>
      <g className="naval-sight">
        <circle r={27} />
        <path d="M0-40v22M0 40V18M-40 0h22M40 0H18M0 0h.1" />
      </g>
    </At>
  );
}

/** Marks a cell chosen for a salvo. It is not a sight, so that the cell whose second tap fires stands out. */
export function SalvoNumber({ size, cell, number }: Readonly<{ size: number; cell: Cell; number: number }>): ReactNode {
  return (
    <At side={size} cell={cell}>
      <g className="naval-salvo-number">
        <circle r={32} />
        <text y={16}>{number}</text>
      </g>
    </At>
  );
}

interface HistoryHighlightProps {
  readonly size: number;
  readonly owner: number;
  readonly line: HistoryLine | undefined;
}

export function HistoryHighlight({ size, owner, line }: HistoryHighlightProps): ReactNode {
  const cells = line?.spots?.filter((spot) => spot.board === owner).map((spot) => spot.cell);
  return <Frames size={size} cells={cells ?? []} className="highlighted" />;
}
