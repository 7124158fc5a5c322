// The bot's controller: asks for a plan, then presses the keys that carry it out, at a human pace.

import type { Chance } from "../../../kernel/random.ts";
import { COLUMNS, colourOf, EMPTY, rowAt, VISIBLE_CELLS } from "../rules/engine/cell.ts";
import { DOWN, LEFT, RAISE, RIGHT, SWAP, UP } from "../rules/engine/input.ts";
import { FRAMES_PER_SECOND } from "../rules/engine/levels.ts";
import { hasToppedOut } from "../rules/engine/rounds.ts";
import { framesPlayed, type Stack } from "../rules/engine/stack.ts";
import { canSwap } from "../rules/engine/swap.ts";
import type { Swap } from "./candidate.ts";
import { forecastOf, isMoving } from "./forecast.ts";
import { plan, wantsRow } from "./plan.ts";
import type { Style } from "./styles.ts";

/** With nothing to do, the bot plans again after this many frames. */
const IDLE_FRAMES = 10;
/** After this many frames, the bot slows by one frame per key every few seconds, so that every round ends. */
const SLOW_DOWN_AFTER = 6 * 60 * FRAMES_PER_SECOND;
const SLOW_DOWN_EVERY = 5 * FRAMES_PER_SECOND;
/** The longest random delay before the first key, so that two bots with the same rows do not play the same game. */
const MAX_START_DELAY = 30;

function keyTowards(cursor: number, at: number): number {
  if (rowAt(at) !== rowAt(cursor)) return at > cursor ? UP : DOWN;
  return at > cursor ? RIGHT : LEFT;
}

/** Turns plans into taps of one frame, never closer than the style allows. */
export class BotController {
  readonly #style: Style;
  readonly #chance: Chance;
  #swaps: Swap[] = [];
  /** The stack that the plan was made for. */
  #planned = { frame: 0, rowsRisen: 0, blocks: 0 };
  #nextKey: number | undefined;

  constructor(style: Style, chance: Chance) {
    this.#style = style;
    this.#chance = chance;
  }

  /** Returns the input for the stack's next frame. */
  nextInput(stack: Stack): number {
    const { frame } = stack;
    const played = hasToppedOut(stack) || stack.series?.verdict ? 0 : framesPlayed(stack);
    const keyInterval = this.#style.keyInterval + Math.floor(Math.max(0, played - SLOW_DOWN_AFTER) / SLOW_DOWN_EVERY);
    // A resumed bot cannot know when it last pressed a key.
    if (played === 0 || this.#nextKey === undefined) {
      this.#swaps = [];
      this.#nextKey = frame + keyInterval + this.#chance.below(played === 0 ? MAX_START_DELAY : 1);
    }
    if (frame < this.#nextKey) return 0;
    if (stack.blocks.length > this.#planned.blocks) this.#swaps = [];
    const key = this.#swaps.length > 0 ? this.#followPlan(stack) : this.#replan(stack, { ...this.#style, keyInterval });
    const pause = key === SWAP && this.#swaps.length === 0 ? this.#style.pause : 0;
    if (key !== 0) this.#nextKey = frame + keyInterval + pause + (pause > 0 ? this.#chance.below(keyInterval) : 0);
    return key;
  }

  #replan(stack: Stack, style: Style): number {
    const forecast = forecastOf(stack);
    if (stack.raising && wantsRow(forecast, style)) return 0;
    if (wantsRow(forecast, style) && !stack.busy && !forecast.stack.busy && stack.shake === 0) return RAISE;
    this.#swaps = plan(forecast, style);
    const { frame, rowsRisen } = forecast.stack;
    this.#planned = { frame, rowsRisen, blocks: stack.blocks.length };
    if (this.#swaps.length === 0) this.#nextKey = stack.frame + IDLE_FRAMES;
    return this.#followPlan(stack);
  }

  #followPlan(stack: Stack): number {
    const [swap] = this.#swaps;
    if (!swap) return 0;
    const { cells, cursor, frame, rowsRisen } = stack;
    const at = swap.at + COLUMNS * (rowsRisen - this.#planned.rowsRisen);
    if (at !== cursor && at >= 0 && at < VISIBLE_CELLS) return keyTowards(cursor, at);
    if (frame + 1 < this.#planned.frame) return 0;
    const expected = colourOf(cells[at] ?? EMPTY) === swap.left && colourOf(cells[at + 1] ?? EMPTY) === swap.right;
    if (at === cursor && expected && canSwap(stack, at)) {
      this.#swaps.shift();
      return SWAP;
    }
    if (!isMoving(stack)) this.#swaps = [];
    return 0;
  }
}
