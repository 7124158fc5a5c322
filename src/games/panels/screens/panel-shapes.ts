// The vector shapes of SameGame's panels and cursor. Each cell is a box of 100. The SVG pictures and the playfield's
// canvas both use them.

import type { Shape } from "../../../ui/drawing.ts";
import { roundedRect } from "../../../ui/paths.ts";

const STONE_LOOK = ["#857c76", "#4d4641", "m20 60 9-24 22-10 22 12 7 22-15 9H33z"] as const;

/** The colour, the shade and the symbol of each panel, in the engine's order. The last is the stone, which never matches. */
export const PANEL_LOOKS = [
  ["#ff4d63", "#b01f42", "M50 74C14 50 21 24 38 24c6 0 10 4 12 9 2-5 6-9 12-9 17 0 24 26-12 50z"],
  ["#2fc866", "#12803f", "M50 24a23 23 0 1 0 .01 0z"],
  ["#22bcf5", "#1272b0", "M50 21 77 69H23z"],
  ["#ffc21f", "#c27400", "m50 19 8.5 19 20.5 2-15.5 14 4.5 20-18-10.5L32 74l4.5-20L21 40l20.5-2z"],
  ["#b066ff", "#6a2fc2", "M50 18 74 47 50 76 26 47z"],
  ["#4463f2", "#22309e", "M41 22h18v16h16v18H59v16H41V56H25V38h16z"],
  ["#ff8226", "#b3480c", "M58 17 29 53h17l-5 25 30-38H53z"],
  ["#f776cb", "#b03a8c", "M56 22a26 26 0 1 0 18 37 21 21 0 0 1-18-37z"],
  STONE_LOOK,
] as const;

export const PLAYFIELD_COLOUR = "#1a1240";
const STARTLED = "M33 27a7 9 0 1 0 .01 0zM67 27a7 9 0 1 0 .01 0zM50 53a10 12 0 1 0 .01 0z";

export type PanelFace = "plain" | "lit" | "startled";

/** A bevelled, glossy tile, so many cells wide and high. */
export function slab(fill: string, shade: string, columns = 1, rows = 1): Shape[] {
  const [width, height] = [columns * 100, rows * 100];
  return [
    [roundedRect(2, 2, width - 4, height - 4), shade],
    [roundedRect(2, 2, width - 4, height - 12), fill],
    [roundedRect(11, 11, width - 22, height - 29, 10), `${shade}55`],
    [`M5 44V19Q5 5 19 5H${width - 19}q14 0 14 14v7Q${width / 2} 26 5 44z`, "#fff4"],
    ["M8 26Q7 7 28 8 13 12 8 26z", "#fff"],
  ];
}

export function panelShapes(colour: number, face: PanelFace): Shape[] {
  const look = PANEL_LOOKS[colour - 1] ?? STONE_LOOK;
  const [fill, shade, sign] = look;
  if (face === "lit") return [...slab("#ffffff", "#d5d0f0"), [sign, fill]];
  return [...slab(fill, shade), [face === "plain" ? sign : STARTLED, look === STONE_LOOK ? shade : "#fff"]];
}

/** A frame two cells wide, to be filled by the even-odd rule. It stays inside its cells, so no edge of a playfield cuts it. */
export const CURSOR: readonly Shape[] = [
  [roundedRect(0, 0, 200, 100) + roundedRect(13, 13, 174, 74, 7), PLAYFIELD_COLOUR],
  [`${roundedRect(2, 2, 196, 96)}${roundedRect(10, 10, 180, 80, 9)}M88 10h24l-12 13zM88 90h24l-12-13z`, "#fff"],
];
