// The Kysely dialect of PostgreSQL. It sets the timeouts, and tells a database that is down from a wrong query.

import { type Dialect, PostgresDialect, type PostgresPoolClient } from "kysely";
import { DatabaseError, Pool, type PoolClient } from "pg";
import { DatabaseDownError } from "./errors.ts";

const CONNECT_MS = 4000;
const QUERY_MS = 8000;
/** The SQLSTATE codes that blame the query: bad data, a broken constraint, or bad SQL other than a missing privilege. */
const QUERY_ERROR = /^(21|22|23|42(?!501))/;

/**
 * Closes the connection when a query gets no answer. After `query_timeout`, pg would go on waiting for that answer, and
 * the pool would hand the connection out again.
 */
function closedOnTimeout(client: PoolClient): PostgresPoolClient {
  const query = (text: string, parameters: unknown[]): Promise<unknown> =>
    client.query(text, parameters).catch((error: unknown) => {
      if (!(error instanceof DatabaseError)) void client.end();
      throw error instanceof DatabaseError && QUERY_ERROR.test(error.code ?? "") ? error : new DatabaseDownError(error);
    });
  // Kysely's type also has a form for cursors, which nothing here uses.
  return { query: query as PostgresPoolClient["query"], release: (destroy) => client.release(destroy) };
}

/** Only a migration goes without `timeouts`, since it may take minutes, or wait for another process that runs it. */
export function postgresDialect(connectionString: string, { timeouts = true } = {}): Dialect {
  const queryMs = timeouts ? QUERY_MS : 0;
  const pool = new Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: queryMs,
    keepAlive: true,
    // PostgreSQL may never learn that a silent connection was closed, and would keep its locks on matches.
    // These are not startup parameters, which PgBouncer refuses.
    onConnect: (client) =>
      client.query(`set idle_in_transaction_session_timeout = ${queryMs}; set statement_timeout = ${queryMs}`),
  });
  // A lost connection fails its next query. Without a listener, it would also end the process.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  return new PostgresDialect({
    pool: {
      connect: () => pool.connect().then(closedOnTimeout, (error) => Promise.reject(new DatabaseDownError(error))),
      end: () => pool.end(),
    },
  });
}
