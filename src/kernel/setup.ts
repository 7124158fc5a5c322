// Checks the options and the number of seats with which a match is to start.

import * as v from "valibot";
import type { GameTypes, Refusal, Rules } from "./game.ts";
import { fail, ok, type Result } from "./result.ts";
import { refusalOf } from "./schema.ts";

/** Checks that a game takes these options, and returns them with their defaults. */
export function checkOptions<G extends GameTypes>(rules: Rules<G>, given: unknown): Result<G["options"], Refusal> {
  const parsed = v.safeParse(rules.options, given);
  if (!parsed.success) return fail(refusalOf("bad-option", parsed.issues));
  const refusal = rules.checkOptions?.(parsed.output);
  return refusal ? fail(refusal) : ok(parsed.output);
}

/** Checks that a game can start with these options and this many seats, and returns the options with their defaults. */
export function checkSetup<G extends GameTypes>(
  rules: Rules<G>,
  given: unknown,
  seats: number,
): Result<G["options"], Refusal> {
  const options = checkOptions(rules, given);
  if (!options.ok) return options;
  const { min, max } = rules.seats(options.value);
  if (seats >= min && seats <= max) return options;
  return fail({ code: min === max ? "seats-exactly" : "seats-between", min, max, seats });
}
