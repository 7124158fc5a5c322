// Helpers for the Valibot schemas that check outside data, and for turning a failed check into a refusal.

import * as v from "valibot";
import type { Refusal } from "./game.ts";
import { type RefusalCode, uncheckedCode } from "./translate.ts";

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const expected = `a whole number from ${min} to ${max}`;
  return v.pipe(v.number(expected), v.integer(expected), v.minValue(min, expected), v.maxValue(max, expected));
}

const QUOTED_LENGTH = 40;

/** Turns the first thing wrong with some outside data into a refusal that names its place. */
export function refusalOf(code: RefusalCode, [issue]: readonly [v.BaseIssue<unknown>, ...unknown[]]): Refusal {
  const hasCustomMessage = !issue.message.startsWith("Invalid");
  return {
    code: issue.expected === "never" ? uncheckedCode(`${code}-unknown`) : code,
    field: (v.getDotPath(issue) ?? "").slice(0, QUOTED_LENGTH),
    expected: hasCustomMessage ? issue.message : (issue.expected ?? issue.type),
    received: issue.received.slice(0, QUOTED_LENGTH),
  };
}
