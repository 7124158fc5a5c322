// Serialises a game's state as text, so that a test can tell whether it changed.

function plain(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  if (ArrayBuffer.isView(value)) return Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString("hex");
  return typeof value === "bigint" ? `${value}n` : value;
}

/** Returns a value as text. Freezing the value instead would not work, because a typed array cannot be frozen. */
export function snapshot(value: unknown): string {
  return JSON.stringify(value, plain);
}

/** Returns a value as a client receives it, after a trip through JSON. */
export function asJson(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}
