// The options of a Hidden Words match, and what follows from them: rounds, the clock and the points for a word.

import * as v from "valibot";
import { DICTIONARIES } from "../../../kernel/dictionary.ts";
import type { Refusal } from "../../../kernel/game.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { fold } from "./letters.ts";
import { fillsTray } from "./tray.ts";

const MODES = ["match", "duel", "solo"] as const;
export const SEATS = { match: { min: 2, max: 2 }, duel: { min: 2, max: 8 }, solo: { min: 1, max: 1 } } as const;
export const SIZES = [4, 5] as const;
export const MIN_LENGTHS = [3, 4, 5] as const;
export const ROUNDS = { min: 1, max: 10 } as const;
export const MIN_LETTERS = 3;
export const TURNS = { min: 2, max: 20 } as const;
export const SECONDS = { min: 10, max: 300 } as const;
export const SCALES = ["original", "standard"] as const;

/** The points for a word, from three letters up. The last value holds for all longer words. */
export const POINTS = { original: [2, 3, 4, 5, 11, 11], standard: [1, 1, 2, 3, 5, 11] } as const;

const die = v.pipe(v.array(v.pipe(v.string(), v.regex(/^[a-zñ]{1,2}$/))), v.length(6));

export const optionsSchema = v.strictObject({
  mode: v.optional(v.picklist(MODES), "match"),
  language: v.optional(v.picklist(DICTIONARIES), "en"),
  /** The turns in the mode `match`, for both players together. */
  turns: v.optional(wholeNumber(TURNS.min, TURNS.max), 6),
  /** The rounds of a duel or of solo play. */
  rounds: v.optional(wholeNumber(ROUNDS.min, ROUNDS.max), 3),
  seconds: v.optional(wholeNumber(SECONDS.min, SECONDS.max), 60),
  /** Whether turns have a time limit. Only solo play can do without one. */
  timed: v.optional(v.boolean(), true),
  /** In a duel, a word that several find scores for none of them. */
  cancel: v.optional(v.boolean(), false),
  /** In a duel, the seats play each board one after another, so they need not be there at the same time. */
  inTurns: v.optional(v.boolean()),
  points: v.optional(v.picklist(SCALES), "original"),
  size: v.optional(v.picklist(SIZES), 4),
  minLength: v.optional(v.picklist(MIN_LENGTHS), MIN_LETTERS),
  /** Boards with too few common words are rolled again. */
  rich: v.optional(v.boolean(), false),
  /** Boards with too few vowels, or too many, are rolled again. Unlike `rich`, it needs no word list. */
  vowels: v.optional(v.boolean()),
  /** A player's own dice, which override `size`. */
  dice: v.optional(
    v.pipe(
      v.array(die),
      v.check((dice) => fillsTray(dice.length), "Expected 9, 16, 25 or 36 dice"),
    ),
  ),
  /** The id of a player's own word list. */
  list: v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(200))),
});

export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

export function checkOptions({ mode, turns }: Options): Refusal | undefined {
  return mode !== "match" || turns % SEATS.match.max === 0 ? undefined : { code: "uneven-turns", turns };
}

/** How many times the dice are rolled. */
export function roundCount({ mode, turns, rounds }: Options): number {
  return mode === "match" ? turns : rounds;
}

export function isTimed({ mode, timed }: Options): boolean {
  return timed || mode !== "solo";
}

export function cancels({ mode, cancel }: Options): boolean {
  return cancel && mode === "duel";
}

export function isDuelInTurns({ mode, inTurns }: Options): boolean {
  return inTurns === true && mode === "duel";
}

export function pointsByLength(points: Options["points"]): (letters: number) => number {
  const scale = POINTS[points];
  return (letters) => scale[Math.min(letters - MIN_LETTERS, scale.length - 1)] ?? 0;
}

export function pointsOf({ points }: Options, word: string): number {
  return pointsByLength(points)(fold(word).length);
}
