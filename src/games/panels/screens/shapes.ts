import { must } from "../../../kernel/result.ts";
import { roundedRect, type Shape, TILE_STYLES, tile } from "../../../ui/tile-art.ts";
import { STONE } from "../rules/engine/cell.ts";

// The vector shapes of SameGame's panels, garbage blocks and cursor. Each cell is a box of 100. The SVG pictures and
// the playfield's canvas both use them.

/** The look of a stone, the panel that never matches. */
const STONE_LOOK = { fill: "#756c66", shade: "#4d4641", sign: "m20 60 9-24 22-10 22 12 7 22-15 9H33z" };
const PANELS = [...Object.values(TILE_STYLES), STONE_LOOK];

export const COLOUR_COUNT = PANELS.length;
export const PLAYFIELD_COLOUR = "#0b0f1c";
const WHITE = "#ffffff";

const STARTLED = "M33 27a7 9 0 1 0 .01 0zM67 27a7 9 0 1 0 .01 0zM50 53a10 12 0 1 0 .01 0z";

export type Mood = "plain" | "lit" | "startled";

export function panelShapes(colour: number, mood: Mood): Shape[] {
  const { fill, shade, sign } = must(PANELS[(colour - 1) % COLOUR_COUNT]);
  if (mood === "lit") return [...tile(WHITE, "#c9cede"), [sign, fill]];
  return [...tile(fill, shade), [mood === "plain" ? sign : STARTLED, colour === STONE ? shade : WHITE]];
}

export const blockShapes = (columns = 1, rows = 1): Shape[] => tile("#6f7a9f", "#4b5475", columns, rows);

/** A steel block: paler than an ordinary one, with a rivet in each corner. */
export function steelShapes(columns = 1, rows = 1): Shape[] {
  const rivets = [19, columns * 100 - 19].flatMap((x) =>
    [14, rows * 100 - 29].map((y) => `M${x} ${y}a5 5 0 1 0 .01 0z`),
  );
  return [...tile("#8fa9ad", "#587277", columns, rows), [rivets.join(""), "#33474b"]];
}

export const BLOCK_FACE: readonly Shape[] = [
  ["M29 35a8 8 0 1 0 .01 0zM71 35a8 8 0 1 0 .01 0z", WHITE],
  ["m14 17 29 13-2 6-29-13zm72 0L57 30l2 6 29-13zM30 73q20-24 40 0l-5 4q-15-17-30 0z", WHITE],
];

/** A frame two cells wide, to be filled by the even-odd rule. */
export const CURSOR: readonly Shape[] = [
  [roundedRect(-7, -7, 214, 114, 26) + roundedRect(7, 7, 186, 86, 13), PLAYFIELD_COLOUR],
  [roundedRect(-4, -4, 208, 108, 23) + roundedRect(4, 4, 192, 92, 16), WHITE],
];
