/** The database cannot be reached or written just now. Any other error from a query is a fault of the server. */
export class DatabaseDown extends Error {
  constructor(cause: unknown) {
    super("The database is down", { cause });
  }
}

/** A stored row of this match cannot be read. The store has already reported it. */
export class DamagedMatch extends Error {
  constructor(match: string) {
    super(`The match ${match} is damaged`);
  }
}
