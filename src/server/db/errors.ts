/** The database cannot be reached or written just now. Any other error from a query is a bug in the server. */
export class DatabaseDownError extends Error {
  constructor(cause: unknown) {
    super("The database is down", { cause });
  }
}
