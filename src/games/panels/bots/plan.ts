// Chooses the bot's next few swaps: it evaluates every candidate with the weights of the bot's style.

import { BLOCK, COLUMNS, EMPTY, ROWS, rowAt, VISIBLE_CELLS } from "../rules/engine/cell.ts";
import { SWAP_FRAMES } from "../rules/engine/levels.ts";
import { Candidate, type Swap } from "./candidate.ts";
import type { Forecast } from "./forecast.ts";
import { forEachCandidate } from "./generate-candidates.ts";
import { BREAKING_BLOCK, type CascadeResult, CLEARING_PANEL, cascade, type Grid } from "./grid.ts";
import type { Style } from "./styles.ts";

const PANEL_VALUE = 3;
const SCARCE_PANEL_VALUE = -2;
const RESERVE_PANEL_VALUE = -8;
const KEY_COST = 0.6;
const EXCESS_LINK_VALUE = -30;
const SAFE_ROWS = 8;
/** The cost of a plan that is too slow to keep a stack at the top from losing. */
const TOO_SLOW_COST = 300;
/** With time left for fewer keys than this, any match is a rescue, since it holds the stack. */
const URGENT_KEYS = 30;
const RESCUE_VALUE = 40;

/** Whether the bot should raise its stack. Room matters when garbage comes, but so do the panels that break it. */
export function wantsRow({ stack, height, panels }: Forecast, { raiseBelow, reserve }: Style): boolean {
  const coming = stack.inbox.reduce((rows, garbage) => rows + garbage.height, 0);
  return stack.rises && (height + Math.min(coming, 3) < raiseBelow || (panels < reserve && height < ROWS - 2));
}

/** The cost of towers, pits and panels near the top. */
function shapeCost(grid: Grid, flatness: number): number {
  let sum = 0;
  let squares = 0;
  let danger = 0;
  for (let column = 0; column < COLUMNS; column++) {
    let height = 0;
    for (let at = column; at < VISIBLE_CELLS; at += COLUMNS) {
      if (grid[at] === BLOCK || grid[at] === BREAKING_BLOCK) break;
      if (grid[at] !== EMPTY) height++;
    }
    sum += height;
    squares += height * height;
    if (height > SAFE_ROWS) danger += (height - SAFE_ROWS) ** 2;
  }
  return flatness * (squares - (sum * sum) / COLUMNS) + danger;
}

/** Whether a cell falls when the running clears end. */
function isOverClear(grid: Grid, at: number): boolean {
  for (let under = at - COLUMNS; under >= 0; under -= COLUMNS)
    if ((grid[under] ?? EMPTY) >= CLEARING_PANEL) return true;
  return false;
}

/** How many frames a stack lasts if nothing more is matched. */
function framesToLive({ stack, height, wait, deadline, clears }: Forecast): number {
  if (height < ROWS) return Number.POSITIVE_INFINITY;
  const held = Math.max(clears > 0 ? deadline : 0, ...stack.blocks.map(({ breaking }) => wait + breaking), wait);
  return held + Math.max(stack.stop, stack.shake) + stack.health;
}

/** Returns the best few swaps, or none if the board is better left alone. */
export function plan(forecast: Forecast, style: Style): Swap[] {
  const { stack, grid, clears, deadline } = forecast;
  const candidate = new Candidate(forecast, style.keyInterval);
  const buried = stack.blocks.length > 0;
  // Under a block, panels are what it takes to break it.
  const scarce = buried && rowAt(grid.findIndex((cell) => cell === BLOCK || cell === BREAKING_BLOCK)) < 6;
  const panelValue = scarce || wantsRow(forecast, style) ? SCARCE_PANEL_VALUE : PANEL_VALUE;
  const flatness = style.flatness * (buried ? 2 : 1);
  const linksWanted = Math.max(0, style.longestChain - Math.max(1, stack.chain));
  const framesLeft = framesToLive(forecast);
  const urgent = framesLeft < URGENT_KEYS * style.keyInterval;
  const keyCost = KEY_COST * (forecast.height > SAFE_ROWS + 1 ? 2 : 1);

  function evaluate({ cleared, extras, links, breaks }: CascadeResult): number {
    const wanted = Math.min(links, linksWanted);
    const attack = style.combo * extras + style.link * wanted + EXCESS_LINK_VALUE * (links - wanted);
    const saved = urgent && cleared > 0 ? RESCUE_VALUE : 0;
    const spent = Math.min(cleared, Math.max(0, style.reserve - (forecast.panels - cleared)));
    const panels = panelValue * (cleared - spent) + RESERVE_PANEL_VALUE * spent;
    return attack + saved + panels + (breaks ? style.breaking : 0) - shapeCost(candidate.grid, flatness);
  }

  const untouched = cascade(candidate.grid, clears, false);
  let bestValue = evaluate(untouched);
  let best: Swap[] = [];
  candidate.grid.set(grid);
  forEachCandidate(forecast, candidate, style.link > 0, () => {
    const { swaps, frames, matched } = candidate;
    const late = frames + SWAP_FRAMES > deadline;
    if (late && swaps.some(({ at }) => isOverClear(grid, at) || isOverClear(grid, at + 1))) return;
    const result = cascade(candidate.grid, clears, matched);
    if (late) result.links = Math.min(result.links, untouched.links);
    const value =
      evaluate(result) -
      (keyCost * frames) / style.keyInterval -
      (frames + SWAP_FRAMES > framesLeft ? TOO_SLOW_COST : 0);
    if (value <= bestValue) return;
    bestValue = value;
    best = swaps;
  });
  return best;
}
