// The choices that decide a printed sheet's boards, and the code that stands for them in an address.

import * as v from "valibot";
import { DICTIONARIES } from "../../../../kernel/dictionary.ts";
import { randomSeed } from "../../../../kernel/random.ts";
import { wholeNumber } from "../../../../kernel/schema.ts";
import { SIZES } from "../../rules/options.ts";

export const BOARD_COUNT = { min: 1, max: 12 } as const;
/** The characters of a sheet's seed. They are few because the seed is printed, to pair boards with their answers. */
const SEED_LENGTH = 6;

const sheetSchema = v.object({
  language: v.picklist(DICTIONARIES),
  size: v.picklist(SIZES),
  count: wholeNumber(BOARD_COUNT.min, BOARD_COUNT.max),
  seed: v.pipe(v.string(), v.regex(/^[0-9a-f]+$/), v.length(SEED_LENGTH)),
});

export type Sheet = Readonly<v.InferOutput<typeof sheetSchema>>;

export function randomSheetSeed(): string {
  return randomSeed().slice(0, SEED_LENGTH);
}

/** Returns a code such as `fr-4-3-9c41e7`. */
export function formatSheetCode({ language, size, count, seed }: Sheet): string {
  return [language, size, count, seed].join("-");
}

/** Returns undefined if the code is not one that `formatSheetCode` writes. Case is ignored. */
export function parseSheetCode(code: string): Sheet | undefined {
  const [language, size, count, seed, ...rest] = code.toLowerCase().split("-");
  const parsed = v.safeParse(sheetSchema, { language, size: Number(size), count: Number(count), seed });
  return parsed.success && rest.length === 0 ? parsed.output : undefined;
}
