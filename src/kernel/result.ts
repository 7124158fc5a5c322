// `Result`, the value that a function returns when it can be refused, in place of throwing.

export type Result<Value, Problem> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Problem };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Problem>(error: Problem): Result<never, Problem> {
  return { ok: false, error };
}

/** Asserts that a value is defined. It is for what the program itself guarantees, such as an index that it computed. */
export function must<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("A value that must exist is missing");
  return value;
}
