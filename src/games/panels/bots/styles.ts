// The speed and the evaluation weights of each bot level, and what each of the campaign's rivals changes in them.

import type { BotLevel } from "../../../kernel/bot.ts";
import type { Rival } from "../rules/rivals.ts";

/** How fast a bot is, in frames. */
interface Pace {
  /** The frames from one key to the next. */
  readonly keyInterval: number;
  /** The frames of rest after each plan. */
  readonly pause: number;
}

/** The weights with which a bot evaluates a plan. A plain match of three on a tall stack is worth about 10. */
interface Weights {
  /** The value of each panel of a match past the third. */
  readonly combo: number;
  /** The value of each link up to `longestChain`. A longer chain is avoided. */
  readonly link: number;
  readonly longestChain: number;
  readonly breaking: number;
  readonly flatness: number;
  /** The bot raises a stack of fewer rows than this, and saves its panels meanwhile. */
  readonly raiseBelow: number;
  /** The bot avoids having fewer panels than this. */
  readonly reserve: number;
}

export type Style = Pace & Weights;

/** The levels press at most 3, 7 and 15 keys a second. */
const LEVELS: Record<BotLevel, Style> = {
  easy: {
    keyInterval: 26,
    pause: 130,
    combo: -2,
    link: 0,
    longestChain: 1,
    breaking: 20,
    flatness: 0.4,
    raiseBelow: 3,
    reserve: 0,
  },
  medium: {
    keyInterval: 9,
    pause: 12,
    combo: 8,
    link: 20,
    longestChain: 3,
    breaking: 60,
    flatness: 0.6,
    raiseBelow: 6,
    reserve: 0,
  },
  expert: {
    keyInterval: 4,
    pause: 0,
    combo: 8,
    link: 40,
    longestChain: 13,
    breaking: 120,
    flatness: 1.2,
    raiseBelow: 8,
    reserve: 24,
  },
};

/** The later rivals are slower than their level, so that a person can finish the campaign. */
const RIVAL_STYLES: Record<Rival, Partial<Style>> = {
  pip: { pause: 170, combo: -30, longestChain: 1, raiseBelow: 0 },
  moss: { pause: 90, flatness: 2, raiseBelow: 0 },
  brisa: { keyInterval: 20, pause: 40, combo: 5, longestChain: 2, flatness: 0.2, raiseBelow: 9 },
  tock: { keyInterval: 17, pause: 45, combo: 30, link: 0, longestChain: 2, raiseBelow: 7 },
  ember: { keyInterval: 16, pause: 40, combo: 0, link: 45, raiseBelow: 7 },
  nacre: {
    keyInterval: 14,
    pause: 30,
    combo: 0,
    link: 12,
    longestChain: 5,
    breaking: 200,
    flatness: 1.5,
    raiseBelow: 4,
    reserve: 20,
  },
  gale: { keyInterval: 11, pause: 16, combo: 35, link: 8, longestChain: 3, raiseBelow: 9 },
  umbra: { keyInterval: 10, pause: 12, combo: 0, link: 70, raiseBelow: 9 },
};

export function styleOf(level: BotLevel, rival: Rival | undefined): Style {
  const style = { ...LEVELS[level], ...(rival && RIVAL_STYLES[rival]) };
  return { ...style, keyInterval: Math.max(style.keyInterval, LEVELS[level].keyInterval) };
}
