// The contract of a server feature. A feature is a folder with a `feature.ts`, which the server finds by itself. Its
// migrations are the files of its `migrations` folder.

import type { Expression, SqlBool } from "kysely";
import type { Refusal } from "../kernel/game.ts";
import type { Result } from "../kernel/result.ts";
import type { Reservation, ServerInfo } from "../protocol/responses.ts";
import type { Database, Tables } from "./db/schema.ts";
import type { RouteHandlers } from "./http/handlers.ts";
import type { RateLimit } from "./http/rate-limit.ts";
import type { CreateMatch } from "./lobby/create-match.ts";
import type { DeliverEvents } from "./matches/events/delivery.ts";
import type { MatchFinishedReader } from "./matches/events/match-finished.ts";
import type { MatchStore } from "./matches/match-store.ts";
import type { JoinOptions } from "./matches/room/room-client.ts";

/** What the server lends to the routes of its features. */
export interface ServerContext {
  readonly db: Database;
  readonly matches: MatchStore;
  /** The value of `--rate-limit`, which replaces the default of every limit. */
  readonly rateLimit: number | undefined;
  /** Counts the codes and match ids that do not exist. */
  readonly wrongCodes: RateLimit;
  /** `createMatch` counts against this limit. */
  readonly newMatches: RateLimit;
  readonly createMatch: CreateMatch;
  info(): ServerInfo;
  /** Reserves a connection to a match's room, which is opened if need be. */
  reserve(options: JoinOptions): Promise<Result<Reservation, Refusal>>;
  readonly deliverEvents: DeliverEvents;
}

/** The tables whose rows expire unless a feature refers to them. */
export type ExpiringTable = "matches" | "player_names";

/** A column, as `table.column`. */
export type ColumnName = { [Table in keyof Tables]: `${Table}.${keyof Tables[Table] & string}` }[keyof Tables];

export interface Expiry {
  readonly now: number;
  /** The value of `--keep-days`, or infinity. */
  readonly keepDays: number;
  /** Aborted when the server stops, after which no query must start. */
  readonly signal: AbortSignal | undefined;
  /** The SQL condition that some feature refers to a row of this table. */
  isReferenced(table: ExpiringTable): Expression<SqlBool>;
}

export interface Feature {
  /** Handles some of the routes of `protocol/routes.ts`. */
  routes?(context: ServerContext): RouteHandlers;
  readonly matchFinishedReader?: MatchFinishedReader;
  /** The columns by which this feature refers to matches or names that must not expire. */
  readonly references?: Partial<Record<ExpiringTable, ColumnName>>;
  /** Deletes what is too old. It is called at the start, and every hour. */
  expire?(db: Database, expiry: Expiry): Promise<void>;
}
