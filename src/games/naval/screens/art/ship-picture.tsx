// A ship as a picture of its own, for a grid, a fleet's status or a list of pieces.

import type { ReactNode } from "react";
import { isSunk, type Side } from "../../rules/battle.ts";
import { cellsOf, SHIP_LENGTH, type Ship, type ShipKind } from "../../rules/pieces.ts";
import { Hull, type HullLook } from "./hull.tsx";

export function lookOf(size: number, side: Pick<Side, "marks">, ship: Ship): HullLook | undefined {
  if (isSunk(side, ship)) return "sunk";
  return cellsOf(size, ship).some((cell) => side.marks[cell] === "hit") ? "hit" : undefined;
}

/** The crack, the soot and the bubbles of a wreck, which tell it from a ship afloat without its colour. */
function Damage({ width }: { readonly width: number }): ReactNode {
  return (
    <g transform={`translate(${width * 0.42} 0)`}>
      <path d="M-52-8q6-16 24-10t6 20-22 10-8-20zM34 2q10-14 24-4t-2 18-22-14z" fill="#26060a" opacity={0.55} />
      <path d="M-4-36 9-17-3-3 12 13 2 38H13L23 11 9-4 20-18 8-36z" fill="#1b0a1c" />
      <g fill="#ffffff40" stroke="#e8f8ff" strokeWidth={2.5}>
        <circle cx={26} cy={-32} r={8} />
        <circle cx={42} cy={-40} r={4} />
        <circle cx={-14} cy={34} r={6} />
        <circle cx={-width * 0.3} cy={-28} r={5} />
        <circle cx={width * 0.4} cy={27} r={5} />
      </g>
    </g>
  );
}

interface ShipPictureProps {
  readonly kind: ShipKind;
  readonly look?: HullLook;
  readonly down?: boolean;
}

export function ShipPicture({ kind, look, down }: ShipPictureProps): ReactNode {
  const width = SHIP_LENGTH[kind] * 100;
  return (
    <svg className="naval-ship-picture" viewBox={down ? `-50 0 100 ${width}` : `0 -50 ${width} 100`} aria-hidden="true">
      {/* A ship that lies down is mirrored and not rotated, so that its shadows fall the same way. */}
      <g transform={down ? "matrix(0 1 1 0 0 0)" : undefined}>
        <Hull kind={kind} look={look} />
        {look === "sunk" && <Damage width={width} />}
      </g>
    </svg>
  );
}
