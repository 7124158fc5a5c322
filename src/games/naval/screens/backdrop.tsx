// The scenery behind Naval Battle: the open sea at dusk, with a lighthouse and a convoy on the horizon. It is still.

import type { ReactNode } from "react";
import { oval } from "../../../ui/paths.ts";
import { createPseudoRandom } from "../../../ui/pseudo-random.ts";

const WIDTH = 1600;
const HORIZON = 76;
const WAVE_ROWS = 17;

const pseudoRandom = createPseudoRandom(12.9898, 437.585);

/** A row of waves, which are wider and higher the nearer they are. */
function waveRow(row: number): { readonly crest: string; readonly depth: number } {
  const y = HORIZON + 5 * row + 3.3 * row ** 2;
  let crest = `M${Math.round(-150 * pseudoRandom(row))} ${Math.round(y)}`;
  for (let x = -150, index = 0; x < WIDTH; index++) {
    const half = Math.round((14 + 5 * row) * (0.6 + 0.8 * pseudoRandom(row * 50 + index)));
    const dip = Math.round(half * (0.08 + 0.012 * row));
    crest += `q${half * 0.4} ${dip} ${half} ${dip}t${half} ${-dip}`;
    x += 2 * half;
  }
  return { crest, depth: 30 + 9 * row };
}

const WAVES = Array.from({ length: WAVE_ROWS }, (_, row) => waveRow(row + 1));
const STARS = Array.from({ length: 46 }, (_, star) =>
  oval(Math.round(WIDTH * pseudoRandom(star + 1)), Math.round(46 * pseudoRandom(star + 99)), star % 4 ? 0.7 : 1.2),
).join("");
const WARSHIP = "M0 0-5-8H14v-3H4v-2h12v-2h8v6h6v-8h6v-9h6v9h6v-17h2v10h7v7h5v8h6v-5h9v2h12v2H78v2h26L94 0z";

export function Backdrop(): ReactNode {
  return (
    <svg viewBox={`0 0 ${WIDTH} 1000`} preserveAspectRatio="xMidYMin slice" aria-hidden="true">
      <linearGradient id="naval-sky" x2="0" y2="1">
        <stop stopColor="#0c1c48" />
        <stop offset={0.65} stopColor="#2c4384" />
        <stop offset={1} stopColor="#8a5f8c" />
      </linearGradient>
      <linearGradient id="naval-deep" x2="0" y2="1">
        <stop stopColor="#17508f" />
        <stop offset={0.35} stopColor="#0c3569" />
        <stop offset={1} stopColor="#04142f" />
      </linearGradient>
      <linearGradient id="naval-wave" x2="0" y2="1">
        <stop stopColor="#3d9be0" stopOpacity={0.2} />
        <stop offset={0.6} stopColor="#3d9be0" stopOpacity={0} />
      </linearGradient>
      <linearGradient id="naval-beam" x1="1" x2="0">
        <stop stopColor="#ffe9b0" stopOpacity={0.5} />
        <stop offset={1} stopColor="#ffe9b0" stopOpacity={0} />
      </linearGradient>
      <radialGradient id="naval-glow">
        <stop stopColor="#ffc98a" stopOpacity={0.75} />
        <stop offset={1} stopColor="#ff9d6b" stopOpacity={0} />
      </radialGradient>
      <rect width={WIDTH} height={HORIZON} fill="url(#naval-sky)" />
      <path d={STARS} fill="white" opacity={0.7} />
      <ellipse cx={1130} cy={HORIZON} rx={300} ry={70} fill="url(#naval-glow)" />
      <circle className="naval-sun" cx={1130} cy={HORIZON - 2} r={30} fill="#ffe2a8" />
      <path d="M960 50q30-9 70-4 40-9 84 3zM1140 60q40-10 80-4 30-4 60 5zM640 40q40-9 80-3 30-5 60 4z" fill="#4b4f8f" />
      <rect y={HORIZON} width={WIDTH} height={1000} fill="url(#naval-deep)" />
      <path d="M1090 79h80M1104 85h56M1082 92h40m14 0h40M1108 101h50" stroke="#ffd9a0" strokeWidth={2} opacity={0.6} />
      {WAVES.map(({ crest, depth }) => (
        <g key={crest}>
          <path d={`${crest}v${depth}H-150z`} fill="url(#naval-wave)" />
          <path d={crest} fill="none" stroke="#9fd4ff" strokeOpacity={0.14} strokeWidth={depth / 80} />
        </g>
      ))}
      <g fill="#0b1a3f" transform={`translate(0 ${HORIZON + 1})`}>
        <path d="M548-49 330-72v44z" fill="url(#naval-beam)" />
        <path d="M450 0l34-9 22-2 14-8h20l3-26h-2v-8l7-6 7 6v8h-2l3 26h14l18 11 36 8z" />
        <path d="M544-52h8v6h-8z" fill="#ffe9b0" />
        <path d={WARSHIP} transform="translate(985 0)" />
        <path d={WARSHIP} transform="translate(1200 0) scale(0.6)" />
        <path d={WARSHIP} transform="translate(905 0) scale(0.42)" />
      </g>
    </svg>
  );
}
