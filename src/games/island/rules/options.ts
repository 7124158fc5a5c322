import * as v from "valibot";
import { wholeNumber } from "../../../kernel/schema.ts";

export const MAX_FLOODS = 3;
export const MAX_KEYS = 4;

const PERCENTAGE = "a percentage from 0 to 100";

export const optionsSchema = v.strictObject({
  rules: v.optional(v.picklist(["keys"]), "keys"),
  floods: v.optional(wholeNumber(1, MAX_FLOODS), MAX_FLOODS),
  /** The chance that a search finds a key. */
  chance: v.optional(v.pipe(v.number(PERCENTAGE), v.minValue(0, PERCENTAGE), v.maxValue(100, PERCENTAGE)), 75),
  /** How many keys an artefact costs. */
  keys: v.optional(wholeNumber(1, MAX_KEYS), 1),
  strict: v.optional(v.boolean(), false),
});

export type Options = Readonly<v.InferOutput<typeof optionsSchema>>;
