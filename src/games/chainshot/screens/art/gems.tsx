// Draws the gems of a Chain Shot board, and moves them. Each run of gems is one HTML element with its own drawing, so a
// move animates a few elements, and nothing is painted again meanwhile.

import "./gems.css";
import { type CSSProperties, memo, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { must } from "../../../../kernel/result.ts";
import { UNIT } from "../../../../ui/board.tsx";
import { animate } from "../../../../ui/effects/animate.ts";
import { Shapes } from "../../../../ui/shapes.tsx";
import { type Position, type Spot, tileAt } from "../../rules/position.ts";
import { gemShapes, SHARD_DIRECTIONS, shardShapes } from "./facets.ts";
import { type Run, removedSpots, runsOf } from "./runs.ts";

/** Gems wait while the group swells, then fall, bounce and slide. */
const MOVE_MS = 620;

const viewBoxOf = (columns: number, rows: number): string => `0 0 ${columns * UNIT} ${rows * UNIT}`;

/** A column of gems. `colours` has a digit for each one's colour from the bottom. */
export const GemColumn = memo(function GemColumn({ colours }: { readonly colours: string }): ReactNode {
  const gems = [...colours].map((colour, row) => ({ colour: Number(colour), x: 0, y: colours.length - 1 - row }));
  return (
    <svg viewBox={viewBoxOf(1, colours.length)} aria-hidden="true">
      <Shapes shapes={gemShapes(gems)} />
    </svg>
  );
});

/** Places a box on the board, whose `--cell` is the side of a cell. */
function boxAt({ row, column }: Spot, columns: number, rows: number): CSSProperties {
  const cells = (count: number): string => `calc(${count} * var(--cell))`;
  return { left: cells(column), bottom: cells(row), width: cells(columns), height: cells(rows) };
}

const MovingRun = memo(function MovingRun({ row, column, colours, fell, slid }: Run): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a run may make the same move twice, from different spots
  useLayoutEffect(() => {
    if (fell === 0 && slid === 0) return;
    const at = (across: number, up: number): string => `translate(${100 * across}%, ${(-100 * up) / colours.length}%)`;
    const keyframes = [
      { offset: 0, transform: at(slid, fell) },
      { offset: 0.22, transform: at(slid, fell), easing: "cubic-bezier(0.45, 0, 0.9, 0.6)" },
      { offset: 0.56, transform: at(slid, 0), easing: "ease-out" },
      { offset: 0.64, transform: at(slid, fell > 0 ? 0.12 : 0), easing: "ease-in-out" },
      { offset: slid === 0 ? 0.76 : 1, transform: at(0, 0) },
      { offset: 1, transform: at(0, 0) },
    ];
    animate(element.current, keyframes, { duration: MOVE_MS });
  }, [row, column, fell, slid]);
  return (
    <div ref={element} style={boxAt({ row, column }, 1, colours.length)}>
      <GemColumn colours={colours} />
    </div>
  );
});

/** The group that has just gone. It swells, and each of its gems flies apart. */
function Shatter({ group, colour }: { readonly group: readonly Spot[]; readonly colour: number }): ReactNode {
  const [allRows, allColumns] = [group.map(({ row }) => row), group.map(({ column }) => column)];
  const [top, corner] = [Math.max(...allRows), { row: Math.min(...allRows), column: Math.min(...allColumns) }];
  const size = { columns: Math.max(...allColumns) - corner.column + 1, rows: top - corner.row + 1 };
  const gems = group.map(({ row, column }) => ({ colour, x: column - corner.column, y: top - row }));
  const swell = { "--swell": 1 + 0.6 / Math.max(size.columns, size.rows) };
  return (
    <div className="chainshot-shatter" style={boxAt(corner, size.columns, size.rows)}>
      {Array.from({ length: SHARD_DIRECTIONS }, (_, direction) => (
        <div key={direction} className="chainshot-shards">
          <svg viewBox={viewBoxOf(size.columns, size.rows)} aria-hidden="true">
            <Shapes shapes={shardShapes(gems, direction)} />
          </svg>
        </div>
      ))}
      <div className="chainshot-swell" style={swell}>
        <svg viewBox={viewBoxOf(size.columns, size.rows)} aria-hidden="true">
          <Shapes shapes={gemShapes(gems)} />
        </svg>
      </div>
    </div>
  );
}

interface GemsProps {
  readonly position: Position;
  /** How many moves led to the position. Gems move only when it changes by one. */
  readonly turn: number;
}

export const Gems = memo(function Gems({ position, turn }: GemsProps): ReactNode {
  const [shown, setShown] = useState({ position, turn, before: position });
  if (shown.turn !== turn)
    setShown({ position, turn, before: Math.abs(turn - shown.turn) === 1 ? shown.position : position });
  const { before } = shown;
  const runs = useMemo(() => runsOf(position, before), [position, before]);
  const removed = removedSpots(position, before);
  return (
    <div className="chainshot-gems">
      {runs.map((run) => (
        <MovingRun key={run.id} {...run} />
      ))}
      {removed[0] && <Shatter key={`turn ${turn}`} group={removed} colour={must(tileAt(before, removed[0])).colour} />}
    </div>
  );
});
