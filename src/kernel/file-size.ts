// The check that refuses a player's file for being too big.

import type { Refusal } from "./game.ts";

export const MEGABYTE = 1_000_000;

/** Refuses a file that is over its limit. Call it before the file is read. */
export function refuseSize(bytes: number, maxBytes: number): Refusal | undefined {
  return bytes > maxBytes ? { code: "file-too-big", megabytes: maxBytes / MEGABYTE } : undefined;
}
