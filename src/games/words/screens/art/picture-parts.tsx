// The table, the dice and the tray as plain SVG, for the game's picture and those of its cards.

import type { ReactNode } from "react";
import type { Path } from "../../rules/tray.ts";

/** The planks and their grain, over a picture's whole background. */
export function PictureTable(): ReactNode {
  return (
    <>
      <path d="M0 44h400M0 104h400M0 164h400M40 44v60m320 0v60" stroke="#2a1204" strokeWidth={2} opacity={0.6} />
      <path d="M0 20q90-12 200 0t200-4M0 72q90 14 200 0t200 8M0 136q90-14 200 0t200-6" fill="none" stroke="#0003" />
    </>
  );
}

interface PictureDieProps {
  readonly letter: string;
  readonly x: number;
  readonly y: number;
  readonly highlighted?: boolean;
}

/** A die, 88 wide and 92 high, with its top left corner at `x`, `y`. */
export function PictureDie({ letter, x, y, highlighted }: PictureDieProps): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect y={9} width={88} height={83} rx={19} fill={highlighted ? "#c27508" : "#bda87c"} />
      <rect width={88} height={83} rx={19} fill={highlighted ? "#ffd257" : "#fffaeb"} />
      <text x={44} y={61} fill="#1f2a44" fontSize={54} fontWeight={900} textAnchor="middle">
        {letter}
      </text>
    </g>
  );
}

interface PictureTrayProps {
  /** The faces, row by row. The last rows may be left out, where the picture's edge cuts them off. */
  readonly letters: string;
  readonly side?: number;
  /** The dice of a word, which are lit and linked. */
  readonly path: Path;
}

/** A tray, in which each die has a square of 100. */
export function PictureTray({ letters, side = 3, path }: PictureTrayProps): ReactNode {
  const size = side * 100 + 36;
  const left = (cell: number): number => (cell % side) * 100;
  const top = (cell: number): number => Math.floor(cell / side) * 100;
  const links = path.slice(1).map((to, index) => {
    const from = path[index] ?? to;
    const [across, down] = [left(to) - left(from), top(to) - top(from)];
    return `M${left(from) + 50 + 0.36 * across} ${top(from) + 47 + 0.36 * down}l${0.28 * across} ${0.28 * down}`;
  });
  return (
    <>
      <rect x={-24} y={-16} width={size + 28} height={size + 28} rx={40} fill="#0005" />
      <rect x={-18} y={-18} width={size} height={size} rx={30} fill="#12503f" stroke="#dc9c50" strokeWidth={20} />
      {[...letters].map((letter, cell) => (
        <PictureDie key={cell} letter={letter} x={left(cell) + 6} y={top(cell) + 4} highlighted={path.includes(cell)} />
      ))}
      <path d={links.join("")} stroke="#d9480f" strokeWidth={17} strokeLinecap="round" />
    </>
  );
}
