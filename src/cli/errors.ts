import { getSystemErrorMap } from "node:util";
import { printable } from "./terminal.ts";

export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;

/** The arguments are at fault. Any other error is a bad file or a failed job. */
export class UsageError extends Error {}

/** The system's own words, such as "no such file or directory", without its code and call. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const known = "errno" in error && typeof error.errno === "number" ? getSystemErrorMap().get(error.errno) : undefined;
  return known?.[1] ?? error.message;
}

export function printError(message: string): void {
  process.stderr.write(`quadrille: ${printable(message.trim().replace(/\s*\n\s*/g, " "))}\n`);
}
