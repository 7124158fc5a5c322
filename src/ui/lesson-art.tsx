// The shapes that mark the picture of a lesson, in every game: a golden frame, and a hand that points.

import type { ReactNode } from "react";

const OUTLINE = "#1f2a44";

export function GoldenFrame(box: Readonly<Record<"x" | "y" | "width" | "height", number>>): ReactNode {
  return (
    <g fill="none">
      <rect {...box} rx={10} stroke="#ffc94d55" strokeWidth={22} />
      <rect {...box} rx={10} stroke={OUTLINE} strokeWidth={10} />
      <rect {...box} rx={10} stroke="#ffc94d" strokeWidth={6} />
    </g>
  );
}

/** The fingertip is at `x`, `y`, and the hand comes from the lower right. It is about 100 long. */
export function PointingHand({ x, y }: Readonly<Record<"x" | "y", number>>): ReactNode {
  return (
    <g
      transform={`translate(${x} ${y}) rotate(-32)`}
      stroke={OUTLINE}
      strokeWidth={4}
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path
        d="M-9 8a9 9 0 0 1 18 0v28q15-7 16 5 14-5 15 6 13-3 13 10v14q0 14-8 24H-2L-28 58q-5-12 7-12l12 11z"
        fill="#fff"
      />
      <path d="M9 36v14m16-9v11m15-5v9" />
      <rect x={-6} y={92} width={55} height={17} rx={5} fill="#ffc94d" />
    </g>
  );
}
