// What clearing panels earns (points, stop time and garbage to send), and how long a landing block shakes the board.

import { type Level, lookUpClamped } from "./levels.ts";

// `size` is the number of panels matched in one frame. `link` is 2 for ×2, and 0 outside a chain.

const PANEL_POINTS = 10;
export const SMALLEST_COMBO = 4;
const COMBO_POINTS = [
  20, 30, 50, 60, 70, 80, 100, 140, 170, 210, 250, 290, 340, 390, 440, 490, 550, 610, 680, 750, 820, 900, 980, 1060,
  1150, 1240, 1330,
];
const LINK_POINTS = [50, 80, 150, 300, 400, 500, 700, 900, 1100, 1300, 1500, 1800];
const COMBO_WIDTHS = [[3], [4], [5], [6], [3, 4], [4, 4], [5, 5], [5, 6], [6, 6], [6, 6, 6]];

export function pointsFor(size: number, link: number): number {
  const combo = size >= SMALLEST_COMBO ? lookUpClamped(COMBO_POINTS, size - SMALLEST_COMBO) : 0;
  return PANEL_POINTS * size + combo + (link > 0 ? lookUpClamped(LINK_POINTS, link - 2) : 0);
}

/** For how many frames a combo or a link stops the stack from rising. */
export function stopTimeFor({ stop }: Level, size: number, link: number, atTop: boolean): number {
  const { each, combo, chain, danger } = stop;
  const forCombo = atTop ? chain + each * (size >= 9 ? 3 : 2) : each * size + combo;
  const forLink = atTop ? danger + each * ((link > 4 ? 6 : link) - 1) : each * Math.min(link, 13) + chain;
  return Math.max(size >= SMALLEST_COMBO ? forCombo : 0, link > 0 ? forLink : 0);
}

/** The widths of the garbage blocks that a combo sends. Each is one row high. */
export function garbageWidthsFor(size: number): readonly number[] {
  if (size < SMALLEST_COMBO) return [];
  if (size < 14) return lookUpClamped(COMBO_WIDTHS, size - SMALLEST_COMBO);
  if (size < 20) return Array<number>(4).fill(6);
  return Array<number>(size < 27 ? 6 : 8).fill(6);
}

/** For how many frames the board shakes when a block of this many cells lands. */
export function shakeFor(cells: number): number {
  if (cells <= 4) return 18;
  if (cells === 5) return 24;
  if (cells <= 11) return 42;
  return cells <= 23 ? 66 : 76;
}
