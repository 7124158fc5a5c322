// The options of a Chain Shot match: the board's size and colours, or a board read from a file.

import * as v from "valibot";
import { MAX_SIDE } from "./position.ts";
import { LETTERS } from "./rows.ts";

export const SIZES = [6, 8, 10, 12, 15] as const;
export const COLOUR_COUNTS = [3, 4, 5] as const;

const row = v.pipe(v.string(), v.regex(new RegExp(`^[${LETTERS}.]{1,${MAX_SIDE}}$`), `a row of ${LETTERS} and dots`));

export const optionsSchema = v.strictObject({
  size: v.optional(v.picklist(SIZES), 15),
  colours: v.optional(v.picklist(COLOUR_COUNTS), 5),
  clearable: v.optional(v.boolean(), false),
  /** A player's own board, stored whole so that the record needs no other file. It overrides the other options. */
  rows: v.optional(v.pipe(v.array(row), v.maxLength(MAX_SIDE))),
});

export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;
