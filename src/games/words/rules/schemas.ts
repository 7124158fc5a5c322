// The schemas of a Hidden Words move, and of the stamp (a word-list lookup) that the referee stores with it.

import * as v from "valibot";
import { wholeNumber } from "../../../kernel/schema.ts";

export const MAX_WORD_LENGTH = 40;
export const MISSED_SHOWN = 8;
export const MAX_REROLLS = 30;

export const moveSchema = v.variant("type", [
  v.object({ type: v.literal("start") }),
  v.object({ type: v.literal("word"), word: v.pipe(v.string(), v.maxLength(MAX_WORD_LENGTH)) }),
  v.object({ type: v.literal("end") }),
]);

export type Move = v.InferOutput<typeof moveSchema>;

const spelling = v.pipe(v.string(), v.maxLength(MAX_WORD_LENGTH));

/**
 * A stamp is one of three things: at a roll, how many poor boards were skipped; for a word, its spelling, or null when
 * the list lacks it; at the end of a turn, the best words missed.
 */
export const stampSchema = v.union([
  v.strictObject({ rerolls: wholeNumber(0, MAX_REROLLS) }),
  v.strictObject({ spelling: v.nullable(spelling) }),
  v.strictObject({ missed: v.pipe(v.array(spelling), v.maxLength(MISSED_SHOWN)) }),
]);

export type Stamp = v.InferOutput<typeof stampSchema>;
