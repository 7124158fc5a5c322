function plain(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  if (ArrayBuffer.isView(value)) return Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString("hex");
  return typeof value === "bigint" ? `${value}n` : value;
}

/** A value as text, to compare with later. Freezing would not do: a typed array cannot be frozen. */
export function snapshot(value: unknown): string {
  return JSON.stringify(value, plain);
}
