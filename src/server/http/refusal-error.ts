import type { Refusal } from "../../kernel/game.ts";

/** Ends a request with this refusal, from any depth. Thrown inside a transaction, it also rolls that back. */
export class RefusalError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

export function refuse(refusal: Refusal): never {
  throw new RefusalError(refusal);
}
