// How the command line reports errors, and its exit codes.

import { getSystemErrorMap } from "node:util";
import { printable } from "./terminal.ts";

export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;

/** An error in the arguments. Any other error is a bad file or a failed job. */
export class UsageError extends Error {}

/** Returns an error's message. For a system error that is only its description, such as "no such file or directory". */
export function errorMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const known = "errno" in error && typeof error.errno === "number" ? getSystemErrorMap().get(error.errno) : undefined;
  return known?.[1] ?? error.message;
}

export function printError(message: string): void {
  process.stderr.write(`quadrille: ${printable(message.trim().replace(/\s*\n\s*/g, " "))}\n`);
}
