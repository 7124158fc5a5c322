import type * as v from "valibot";
import type { Refusal } from "../../kernel/game.ts";
import { refusalOf } from "../../kernel/schema.ts";

/**
 * The refusal of a request or a socket message that fails its schema or, with no `issues`, is not JSON. It never repeats
 * the value that was sent, which may be a token.
 */
export function malformed(issues?: readonly [v.BaseIssue<unknown>, ...unknown[]]): Refusal {
  if (!issues) return { code: "malformed-message", field: "", expected: "JSON" };
  const { field = "", expected = "" } = refusalOf("malformed-message", issues);
  return { code: "malformed-message", field, expected };
}
