// Finds the states of random streams in a view or an event. Whoever sees such a state can predict the stream's draws.

/** A stream's state is four random 32-bit integers, and no game has a list of four other numbers this large. */
const LARGE = 1_000_000;

/** Also recognises a state that was joined into a string. */
function isStreamState(value: unknown): boolean {
  const numbers = typeof value === "string" ? value.split(",").map(Number) : Object.values(value ?? {});
  return numbers.length === 4 && numbers.every(Number.isInteger) && numbers.some((one) => Math.abs(one) > LARGE);
}

function pathsIn(value: unknown, path: readonly string[]): string[] {
  if (isStreamState(value)) return [path.join(".")];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    typeof inner === "number" ? [] : pathsIn(inner, [...path, Array.isArray(value) ? "*" : key]),
  );
}

/** Returns the path of each stream state in a JSON text, with `*` for a list's index, as in `stacks.*.rows.stream`. */
export function findStreams(json: string): string[] {
  // Most views have no large number at all, and need not be parsed.
  return /\d{7}/.test(json) ? pathsIn(JSON.parse(json), []) : [];
}
