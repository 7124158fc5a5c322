import * as v from "valibot";
import type { Refusal } from "../../../kernel/game.ts";
import { LANGUAGES } from "../../../kernel/language.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { fold } from "./letters.ts";

export const SEATS = 2;
export const MIN_LETTERS = 3;
export const TURNS = { min: 2, max: 20 } as const;
export const SECONDS = { min: 10, max: 300 } as const;
export const SCALES = ["original", "standard"] as const;

/** From three letters up; the last figure holds for all longer words. */
export const POINTS = { original: [2, 3, 4, 5, 11, 11], standard: [1, 1, 2, 3, 5, 11] } as const;

export const optionsSchema = v.strictObject({
  language: v.optional(v.picklist(LANGUAGES), "en"),
  turns: v.optional(wholeNumber(TURNS.min, TURNS.max), 6),
  seconds: v.optional(wholeNumber(SECONDS.min, SECONDS.max), 60),
  points: v.optional(v.picklist(SCALES), "original"),
});

export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;

export function checkOptions({ turns }: Options): Refusal | undefined {
  return turns % SEATS === 0 ? undefined : { code: "uneven-turns", turns };
}

export function pointsOf({ points }: Options, word: string): number {
  const scale = POINTS[points];
  return scale[Math.min(fold(word).length - MIN_LETTERS, scale.length - 1)] ?? 0;
}
