// Keeps track of stored matches that cannot be read or replayed, so that each is logged once and spoils no other.

import type { Result } from "../../kernel/result.ts";

/** Thrown when a damaged match is asked for. It has already been logged. */
export class DamagedMatchError extends Error {
  constructor(match: string) {
    super(`The match ${match} is damaged`);
  }
}

export class DamagedMatches {
  readonly #log: (match: string, reason: string) => void;
  readonly #logged = new Set<string>();
  /** The matches that this process failed to open the last time that it tried. */
  readonly #unopenable = new Set<string>();

  constructor(log: (match: string, reason: string) => void) {
    this.#log = log;
  }

  /** Logs each match and reason only once, since a home page asks for its list again and again. */
  report(match: string, reason: string): void {
    const key = `${match} ${reason}`;
    if (!this.#logged.has(key)) this.#log(match, reason);
    this.#logged.add(key);
  }

  /** Reports a match that cannot be opened, and leaves it out of its players' lists. */
  reportUnopenable(match: string, reason: string): void {
    this.#unopenable.add(match);
    this.report(match, reason);
  }

  isUnopenable(match: string): boolean {
    return this.#unopenable.has(match);
  }

  /** Gives a match another chance, since the host may have repaired it. */
  forget(match: string): void {
    this.#unopenable.delete(match);
  }

  /** Returns the parsed value, or reports the damage and returns undefined. */
  orSkip<Value>(match: string, parsed: Result<Value, string>): Value | undefined {
    if (parsed.ok) return parsed.value;
    this.report(match, parsed.error);
    return undefined;
  }

  /** Returns the parsed value, or reports the damage and throws `DamagedMatchError`. */
  orThrow<Value>(match: string, parsed: Result<Value, string>): Value {
    if (parsed.ok) return parsed.value;
    this.reportUnopenable(match, parsed.error);
    throw new DamagedMatchError(match);
  }
}
