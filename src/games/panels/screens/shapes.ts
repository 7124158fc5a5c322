import { must } from "../../../kernel/result.ts";
import { INERT } from "../rules/engine/cell.ts";

// One set of paths, each in a box of 100, for the SVG pictures and for the canvas of the well.

/** A path, and its colour. */
export type Layer = readonly [path: string, fill: string];

const LOOKS = [
  { fill: "#f2505d", shade: "#b92f3e", sign: "M50 74C14 50 21 24 38 24c6 0 10 4 12 9 2-5 6-9 12-9 17 0 24 26-12 50z" },
  { fill: "#2fb872", shade: "#1b8450", sign: "M50 24a23 23 0 1 0 .01 0z" },
  { fill: "#31b0e8", shade: "#1a7cae", sign: "M50 21 77 69H23z" },
  { fill: "#f5b826", shade: "#bd8410", sign: "m50 19 8.5 19 20.5 2-15.5 14 4.5 20-18-10.5L32 74l4.5-20L21 40l20.5-2z" },
  { fill: "#a06cf0", shade: "#7143bd", sign: "M50 18 74 47 50 76 26 47z" },
  { fill: "#3f5fe0", shade: "#283e9e", sign: "M41 22h18v16h16v18H59v16H41V56H25V38h16z" },
  { fill: "#f07f2a", shade: "#b35512", sign: "M58 17 29 53h17l-5 25 30-38H53z" },
  { fill: "#ee74c4", shade: "#b3458f", sign: "M56 22a26 26 0 1 0 18 37 21 21 0 0 1-18-37z" },
  // A stone, which never matches.
  { fill: "#756c66", shade: "#4d4641", sign: "m20 60 9-24 22-10 22 12 7 22-15 9H33z" },
] as const;

export const COLOUR_COUNT = LOOKS.length;
export const WELL_COLOUR = "#0b0f1c";
const WHITE = "#ffffff";

export function slab(x: number, y: number, width: number, height: number, radius = 17): string {
  const arc = (dx: number, dy: number): string => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${across}${arc(1, 1)}v${down}${arc(-1, 1)}h${-across}${arc(-1, -1)}v${-down}${arc(1, -1)}z`;
}

function tile(fill: string, shade: string, columns = 1, rows = 1): Layer[] {
  return [
    [slab(3, 3, columns * 100 - 6, rows * 100 - 6), shade],
    [slab(3, 3, columns * 100 - 6, rows * 100 - 13), fill],
  ];
}

const STARTLED = "M33 27a7 9 0 1 0 .01 0zM67 27a7 9 0 1 0 .01 0zM50 53a10 12 0 1 0 .01 0z";

export type Mood = "plain" | "lit" | "startled";

export function panelLayers(colour: number, mood: Mood): Layer[] {
  const { fill, shade, sign } = must(LOOKS[(colour - 1) % COLOUR_COUNT]);
  if (mood === "lit") return [...tile(WHITE, "#c9cede"), [sign, fill]];
  return [...tile(fill, shade), [mood === "plain" ? sign : STARTLED, colour === INERT ? shade : WHITE]];
}

export const blockLayers = (columns = 1, rows = 1): Layer[] => tile("#6f7a9f", "#4b5475", columns, rows);

/** Paler, with a rivet in each corner. */
export function steelLayers(columns = 1, rows = 1): Layer[] {
  const rivets = [19, columns * 100 - 19].flatMap((x) =>
    [14, rows * 100 - 29].map((y) => `M${x} ${y}a5 5 0 1 0 .01 0z`),
  );
  return [...tile("#8fa9ad", "#587277", columns, rows), [rivets.join(""), "#33474b"]];
}

export const SCOWL: readonly Layer[] = [
  ["M29 35a8 8 0 1 0 .01 0zM71 35a8 8 0 1 0 .01 0z", WHITE],
  ["m14 17 29 13-2 6-29-13zm72 0L57 30l2 6 29-13zM30 73q20-24 40 0l-5 4q-15-17-30 0z", WHITE],
];

/** A frame two cells wide, to be filled by the even-odd rule. */
export const CURSOR: readonly Layer[] = [
  [slab(-7, -7, 214, 114, 26) + slab(7, 7, 186, 86, 13), WELL_COLOUR],
  [slab(-4, -4, 208, 108, 23) + slab(4, 4, 192, 92, 16), WHITE],
];
