import * as v from "valibot";
import type { GameTypes, Refusal, Rules } from "./game.ts";
import { fail, ok, type Result } from "./result.ts";
import { refusalOf } from "./schema.ts";

/** Checks that a game can start with these options and this many seats, and returns the options with their defaults. */
export function checkSetup<G extends GameTypes>(
  rules: Rules<G>,
  given: unknown,
  seats: number,
): Result<G["options"], Refusal> {
  const parsed = v.safeParse(rules.options, given);
  if (!parsed.success) return fail(refusalOf("bad-option", parsed.issues));
  const options = parsed.output;
  const refusal = rules.checkOptions?.(options);
  if (refusal) return fail(refusal);
  const { min, max } = rules.seats(options);
  if (seats >= min && seats <= max) return ok(options);
  return fail({ code: min === max ? "seats-exactly" : "seats-between", min, max, seats });
}
