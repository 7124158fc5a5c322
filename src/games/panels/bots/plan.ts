import { BLOCK, COLUMNS, EMPTY, ROWS, rowAt, VISIBLE_CELLS } from "../rules/engine/cell.ts";
import { SWAP_FRAMES } from "../rules/engine/levels.ts";
import { Draft, type Swap } from "./draft.ts";
import type { Sight } from "./sight.ts";
import { cascade, GHOST, type Harvest, type Sketch, WALL } from "./sketch.ts";
import type { Style } from "./styles.ts";
import { tryAll } from "./tries.ts";

const PANEL_WORTH = 3;
const HOARDED_PANEL_WORTH = -2;
const RESERVE_PANEL_WORTH = -8;
const KEY_COST = 0.6;
const OVERLONG_LINK = -30;
const SAFE_ROWS = 8;
/** For a plan that is too slow to keep a stack at the top from losing. */
const FATAL = 300;
/** With time left for fewer keys than this, any match is a rescue, since it holds the stack. */
const URGENT_KEYS = 30;
const RESCUE = 40;

/** Room matters when bad blocks come, but so do the panels that break them. */
export function wantsRow({ stack, height, panels }: Sight, { raiseBelow, reserve }: Style): boolean {
  const coming = stack.inbox.reduce((rows, parcel) => rows + parcel.height, 0);
  return stack.rises && (height + Math.min(coming, 3) < raiseBelow || (panels < reserve && height < ROWS - 2));
}

/** The cost of towers, pits and panels near the top. */
function untidiness(sketch: Sketch, flatness: number): number {
  let sum = 0;
  let squares = 0;
  let danger = 0;
  for (let column = 0; column < COLUMNS; column++) {
    let height = 0;
    for (let at = column; at < VISIBLE_CELLS; at += COLUMNS) {
      if (sketch[at] === BLOCK || sketch[at] === WALL) break;
      if (sketch[at] !== EMPTY) height++;
    }
    sum += height;
    squares += height * height;
    if (height > SAFE_ROWS) danger += (height - SAFE_ROWS) ** 2;
  }
  return flatness * (squares - (sum * sum) / COLUMNS) + danger;
}

/** Whether a cell falls when the running clears end. */
function isOverClear(sketch: Sketch, at: number): boolean {
  for (let under = at - COLUMNS; under >= 0; under -= COLUMNS) if ((sketch[under] ?? EMPTY) >= GHOST) return true;
  return false;
}

/** How long a stack lasts if nothing more is matched. */
function framesToLive({ stack, height, wait, deadline, clears }: Sight): number {
  if (height < ROWS) return Number.POSITIVE_INFINITY;
  const held = Math.max(clears > 0 ? deadline : 0, ...stack.blocks.map(({ breaking }) => wait + breaking), wait);
  return held + Math.max(stack.stop, stack.shake) + stack.health;
}

/** The best few swaps, or none if the board is better left alone. */
export function plan(sight: Sight, style: Style): Swap[] {
  const { stack, sketch, clears, deadline } = sight;
  const draft = new Draft(sight, style.gap);
  const buried = stack.blocks.length > 0;
  // Under a block, panels are what it takes to break it.
  const scarce = buried && rowAt(sketch.findIndex((cell) => cell === BLOCK || cell === WALL)) < 6;
  const panelWorth = scarce || wantsRow(sight, style) ? HOARDED_PANEL_WORTH : PANEL_WORTH;
  const flatness = style.flatness * (buried ? 2 : 1);
  const linksWanted = Math.max(0, style.longestChain - Math.max(1, stack.chain));
  const life = framesToLive(sight);
  const urgent = life < URGENT_KEYS * style.gap;
  const keyCost = KEY_COST * (sight.height > SAFE_ROWS + 1 ? 2 : 1);

  function worth({ cleared, extras, links, breaks }: Harvest): number {
    const wanted = Math.min(links, linksWanted);
    const attack = style.combo * extras + style.link * wanted + OVERLONG_LINK * (links - wanted);
    const saved = urgent && cleared > 0 ? RESCUE : 0;
    const spent = Math.min(cleared, Math.max(0, style.reserve - (sight.panels - cleared)));
    const panels = panelWorth * (cleared - spent) + RESERVE_PANEL_WORTH * spent;
    return attack + saved + panels + (breaks ? style.breaking : 0) - untidiness(draft.sketch, flatness);
  }

  const untouched = cascade(draft.sketch, clears, false);
  let most = worth(untouched);
  let best: Swap[] = [];
  draft.sketch.set(sketch);
  tryAll(sight, draft, style.link > 0, () => {
    const { swaps, frames, matched } = draft;
    const late = frames + SWAP_FRAMES > deadline;
    if (late && swaps.some(({ at }) => isOverClear(sketch, at) || isOverClear(sketch, at + 1))) return;
    const harvest = cascade(draft.sketch, clears, matched);
    if (late) harvest.links = Math.min(harvest.links, untouched.links);
    const value = worth(harvest) - (keyCost * frames) / style.gap - (frames + SWAP_FRAMES > life ? FATAL : 0);
    if (value <= most) return;
    most = value;
    best = swaps;
  });
  return best;
}
