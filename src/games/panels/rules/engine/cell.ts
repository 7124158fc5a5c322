// The size of SameGame's board, and how one cell of it (a panel's colour, phase and timer) is packed into a number.

export const COLUMNS = 6;
export const ROWS = 12;
export const TOP_ROW = ROWS - 1;
/** Cells are indexed from the bottom left. Garbage blocks come in at one more row, hidden above the visible ones. */
export const VISIBLE_CELLS = ROWS * COLUMNS;
export const CELLS = VISIBLE_CELLS + COLUMNS;

// A cell is one 32-bit number, so that moving a panel is one assignment. From the lowest bit:
// colour (4 bits), phase (3), chain flag (1), timer (10), rank (7), size (7).

export const EMPTY = 0;
/** A panel that never matches. Colours 1 to 8 do. */
export const STONE = 9;
/** A cell that a garbage block covers. */
export const BLOCK = 10;

/** The first of a panel's five phases. */
export const RESTING = 0;
export const SWAPPING = 1;
export const HOVERING = 2;
export const FALLING = 3;
export const CLEARING = 4;

/** Marks a panel that a clear has let fall. If it matches, the match is a link of a chain. */
export const CHAIN_FLAG = 1 << 7;
/** One frame on a cell's timer. */
export const TICK = 1 << 8;

/** The rank of a swapping panel that came from the left. */
export const FROM_LEFT = 1;
/** The rank of a hovering panel, in the frame when a clear let go of it. */
export const JUST_FREED = 1;

export const colourOf = (cell: number): number => cell & 15;
export const phaseOf = (cell: number): number => (cell >> 4) & 7;
export const timerOf = (cell: number): number => (cell >> 8) & 1023;
/** For a clearing panel: how many pop before it, and how many pop in all. */
export const rankOf = (cell: number): number => (cell >> 18) & 127;
export const sizeOf = (cell: number): number => cell >>> 25;

/** Returns the same panel, with its colour and its chain flag, in another phase. */
export function inPhase(cell: number, phase: number, timer = 0, rank = 0, size = 0): number {
  return (cell & (15 | CHAIN_FLAG)) | (phase << 4) | (timer << 8) | (rank << 18) | (size << 25);
}

export const rowAt = (index: number): number => Math.floor(index / COLUMNS);
