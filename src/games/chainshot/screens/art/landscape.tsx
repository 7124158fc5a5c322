// Draws the night behind Chain Shot: stars, mountains, wooded hills, and a cabin by a lake.

import { memo, type ReactNode } from "react";
import { oval } from "../../../../ui/paths.ts";
import { createPseudoRandom } from "../../../../ui/pseudo-random.ts";

const WIDTH = 1600;
const SHORE = 700;
/** The stylesheet puts the moon above this point, and the lake reflects it there. */
const MOON_X = 150;

const pseudoRandom = createPseudoRandom(127.1, 43758.5);

const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join("");

const stars = (count: number, seed: number, radius: number): string =>
  repeat(count, (star) => oval(pseudoRandom(seed + star) * WIDTH, pseudoRandom(seed + star + 0.5) * 560, radius));

/** The Milky Way: faint stars along a slanting band. */
const STAR_BAND = repeat(260, (star) => {
  const x = pseudoRandom(star + 900) * WIDTH;
  return oval(x, 430 - x * 0.26 + (pseudoRandom(star + 0.3) + pseudoRandom(star + 0.7) - 1) * 110, 0.8);
});

const SPARKLES = repeat(16, (star) => {
  const [x, y, size] = [
    pseudoRandom(star + 70) * WIDTH,
    70 + pseudoRandom(star + 70.5) * 380,
    5 + pseudoRandom(star) * 6,
  ];
  return `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}z`;
});

/** The position of each mountain's summit. */
const PEAKS = [
  [60, 470],
  [290, 420],
  [520, 490],
  [760, 400],
  [1000, 480],
  [1230, 430],
  [1480, 465],
] as const;
const eachPeak = (outline: string): string => PEAKS.map(([x, y]) => `M${x} ${y}${outline}z`).join("");
const MOUNTAINS = eachPeak(`l60 52 26 8 80 76 130 80V${SHORE}h-590v-40l130-70 70-72 30-10`);
const LIT_SLOPES = eachPeak("l-12 50 20 34-34 56 14 70h-270l118-52 70-88 30-12");
const SNOW = eachPeak("l44 38-24-4-10 22-18-16-22 26-6-22-30 14");

const ridgeAt = (x: number, level: number, phase: number): number =>
  level + 24 * Math.sin(x / 170 + phase) + 10 * Math.sin(x / 71 + 2 * phase);

const hill = (level: number, phase: number): string =>
  `M0 ${SHORE}${repeat(81, (step) => `L${step * 20} ${ridgeAt(step * 20, level, phase).toFixed(1)}`)}V${SHORE}z`;

/** A fir tree whose foot is at `x`, `y`. */
function fir(x: number, y: number, height: number, tiers = 3): string {
  const side = (sign: number): string[] =>
    Array.from({ length: tiers }, (_, tier) => {
      const [down, out] = [(height * (tier + 1)) / (tiers + 0.3), (sign * height * 0.23 * (tier + 1.4)) / tiers];
      const points = [`${x + out} ${y - height + down}`, `${x + out * 0.4} ${y - height + down * 0.97}`];
      return (sign > 0 ? points : points.toReversed()).join(" ");
    });
  return `M${x} ${y - height} ${side(1).join(" ")} ${x + 2} ${y + 6} ${x - 2} ${y + 6} ${side(-1).toReversed().join(" ")}z`;
}

const forest = (count: number, level: number, phase: number, height: number): string =>
  repeat(count, (tree) => {
    const x = Math.round(pseudoRandom(tree + level) * WIDTH);
    return fir(x, ridgeAt(x, level, phase) + 6, height * (0.6 + 0.6 * pseudoRandom(tree)));
  });

const FAR_HILL = hill(622, 1) + forest(90, 622, 1, 30);
const NEAR_HILL = hill(668, 4) + forest(70, 668, 4, 48);

const MOON_PATH = repeat(22, (line) => {
  const half = (14 + line * 2.6) * (0.45 + pseudoRandom(line + 5));
  return oval(
    MOON_X + (pseudoRandom(line) - 0.5) * (14 + line * 2),
    SHORE + 8 + line * (6 + line * 0.2),
    half,
    1.1 + line * 0.07,
  );
});
const RIPPLES = repeat(60, (line) =>
  oval(
    pseudoRandom(line + 300) * WIDTH,
    SHORE + 14 + pseudoRandom(line + 300.5) * 270,
    20 + pseudoRandom(line) * 50,
    1,
  ),
);

const REEDS = repeat(44, (reed) => {
  const x = reed < 22 ? pseudoRandom(reed) * 300 : WIDTH - pseudoRandom(reed) * 360;
  const [height, lean] = [60 + pseudoRandom(reed + 9) * 80, (pseudoRandom(reed + 4) - 0.5) * 50];
  const head = reed % 3 ? "" : oval(x + lean, 1000 - height, 3.6, 13);
  return `M${x - 3} 1000q2 ${-height / 2} ${lean + 3} ${-height}q${2 - lean} ${height / 2} ${3 - lean} ${height}z${head}`;
});

function Cabin(): ReactNode {
  return (
    <g transform="translate(268 736)">
      <circle cy={-22} r={90} fill="url(#chainshot-lamp)" />
      <path
        d={repeat(7, (line) => oval(-8 + pseudoRandom(line) * 14, 26 + line * 9, 22 - line * 2, 1.5))}
        fill="#ffc668"
        opacity={0.6}
      />
      <path d={`M-86 12q30-18 90-16t110 16q-100 10-200 0z${fir(58, 2, 104, 5)}${fir(88, 8, 70, 4)}`} fill="#0b0f30" />
      <path d="M-36 0v-38L0-66l36 28V0zM16-50v-24h10v32z" fill="#2b1f42" />
      <path d="M-47-34 0-73l47 39-5 5L0-63l-42 34z" fill="#8f94dd" />
      <path d="M-25-32h9v9h-9zm11 0h9v9h-9zm-11 11h9v9h-9zm11 0h9v9h-9zM8-31h16V0H8zM-4-51h8v8h-8z" fill="#ffd27a" />
      <path
        d="M21-80q-10-12 2-22t-2-26"
        fill="none"
        stroke="#b9baf7"
        strokeWidth={6}
        strokeLinecap="round"
        opacity={0.25}
      />
    </g>
  );
}

export const Landscape = memo(function Landscape(): ReactNode {
  return (
    <svg
      className="chainshot-landscape"
      viewBox={`0 0 ${WIDTH} 1000`}
      preserveAspectRatio="xMinYMax slice"
      aria-hidden="true"
    >
      <linearGradient id="chainshot-sky" x2={0} y2={1}>
        <stop stopColor="#0a0a2e" />
        <stop offset={0.45} stopColor="#221c66" />
        <stop offset={0.75} stopColor="#54389a" />
        <stop offset={0.92} stopColor="#b4629f" />
      </linearGradient>
      <linearGradient id="chainshot-lake" x2={0} y2={1}>
        <stop stopColor="#5a48a8" />
        <stop offset={0.4} stopColor="#262a7a" />
        <stop offset={1} stopColor="#0d1240" />
      </linearGradient>
      <linearGradient id="chainshot-mist" x2={0} y2={1}>
        <stop stopColor="#a77cd0" stopOpacity={0} />
        <stop offset={1} stopColor="#a77cd0" stopOpacity={0.7} />
      </linearGradient>
      <radialGradient id="chainshot-lamp">
        <stop stopColor="#ffb74d" stopOpacity={0.5} />
        <stop offset={1} stopColor="#ffb74d" stopOpacity={0} />
      </radialGradient>
      <rect width={WIDTH} height={SHORE} fill="url(#chainshot-sky)" />
      <path d={STAR_BAND + stars(140, 1, 1)} fill="#cfd4ff" opacity={0.55} />
      <path d={stars(70, 400, 1.6) + SPARKLES} fill="#fff8e0" opacity={0.9} />
      <path d={MOUNTAINS} fill="#322a7c" />
      <path d={LIT_SLOPES} fill="#4a3f9e" />
      <path d={SNOW} fill="#bcb8f2" />
      <rect y={520} width={WIDTH} height={150} fill="url(#chainshot-mist)" />
      <path d={FAR_HILL} fill="#272468" />
      <path d={NEAR_HILL} fill="#151747" />
      <rect y={SHORE} width={WIDTH} height={300} fill="url(#chainshot-lake)" />
      <path d={NEAR_HILL} fill="#151747" opacity={0.55} transform={`matrix(1 0 0 -0.8 0 ${1.8 * SHORE})`} />
      <path d={RIPPLES} fill="#b9baf7" opacity={0.2} />
      <path d={MOON_PATH} fill="#fff3cf" opacity={0.75} />
      <Cabin />
      <path
        d={`M0 1000v-70q140-6 380 70zM1600 1000v-84q-200 4-440 84z${fir(6, 950, 400, 8)}${fir(1585, 940, 330, 7)}`}
        fill="#06081f"
      />
      <path d={REEDS} fill="#06081f" />
    </svg>
  );
});
