// Draws the table on which Hidden Words is played: walnut planks under a lamp.

import { memo, type ReactNode } from "react";
import { oval } from "../../../../ui/paths.ts";

const WIDTH = 1600;
const PLANK = 170;
const GRAIN_LINES = 20;
const GRAIN_STEP = 20;

/** Each plank's colour, the place of its knot, and where it meets the next plank of its row. */
const PLANKS = [
  { colour: "#6a3d1e", knot: { x: 1010, y: 62 }, joint: 520 },
  { colour: "#74441f", knot: { x: 330, y: 95 }, joint: 1240 },
  { colour: "#653919", knot: { x: 1420, y: 70 }, joint: 190 },
  { colour: "#714222", knot: { x: 250, y: 60 }, joint: 930 },
  { colour: "#6b3b1a", knot: { x: 720, y: 100 }, joint: 400 },
  { colour: "#76461f", knot: { x: 1180, y: 85 }, joint: 690 },
];

/** Returns the path of one line of a plank's grain, which wanders, and bends round the knot. */
function grainLine(plank: number, line: number, knot: { x: number; y: number }): string {
  const level = ((line + 0.5 + 0.4 * Math.sin(line * 12.9 + plank)) * PLANK) / GRAIN_LINES;
  const room = Math.min(1, Math.min(level, PLANK - level) / 30);
  const push = Math.sign(level - knot.y) * 20 * Math.exp(-Math.abs(level - knot.y) / 34);
  const points = Array.from({ length: WIDTH / GRAIN_STEP + 1 }, (_, step) => {
    const x = step * GRAIN_STEP;
    const wander = 6 * Math.sin(x / 210 + plank * 2 + line * 0.22) + 1.6 * Math.sin(x / 67 + line * 0.9);
    return `${x} ${(level + room * (wander + push * Math.exp(-(((x - knot.x) / 75) ** 2)))).toFixed(1)}`;
  });
  return `M${points.join(" ")}`;
}

export const Table = memo(function Table(): ReactNode {
  return (
    <svg viewBox={`0 0 ${WIDTH} ${PLANK * PLANKS.length}`} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {PLANKS.map(({ colour, knot, joint }, plank) => {
        const lines = Array.from({ length: GRAIN_LINES }, (_, line) => grainLine(plank, line, knot));
        const every = (step: number, from: number): string => lines.filter((_, line) => line % step === from).join("");
        return (
          <g key={colour} transform={`translate(0 ${plank * PLANK})`} fill="none" stroke="#2a1204">
            <rect width={WIDTH} height={PLANK} fill={colour} stroke="none" />
            <rect width={joint} height={PLANK} fill="#2a1204" stroke="none" opacity={plank % 2 ? 0.1 : 0.04} />
            <path d={every(5, 1)} strokeWidth={11} opacity={0.09} />
            <path d={every(2, 0)} strokeWidth={1.3} opacity={0.26} strokeDasharray="420 30 160 70 610 18" />
            <path d={every(2, 1)} stroke="#e9a861" opacity={0.17} strokeDasharray="240 60 520 110 90 25" />
            <path d={oval(knot.x, knot.y, 36, 12) + oval(knot.x, knot.y, 22, 8)} strokeWidth={2} opacity={0.3} />
            <path d={oval(knot.x, knot.y, 11, 5)} fill="#2a1204" opacity={0.45} />
            <path d={`M0 1.5H${WIDTH}M${joint} 0v${PLANK}`} strokeWidth={3} opacity={0.75} />
            <path d={`M0 4H${WIDTH}M${joint + 2.5} 4v${PLANK}`} stroke="#ffc887" strokeWidth={1.5} opacity={0.2} />
          </g>
        );
      })}
    </svg>
  );
});
