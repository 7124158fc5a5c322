// The contract of a server feature. A feature is a folder with a `feature.ts`, which the server finds by itself. Its
// migrations are the files of its `migrations` folder.

import type { Expression, SqlBool } from "kysely";
import type { Logger } from "pino";
import type { Refusal } from "../kernel/game.ts";
import type { Result } from "../kernel/result.ts";
import type { FoundByCode, Reservation, ServerInfo } from "../protocol/responses.ts";
import type { ColumnName, Database } from "./db/schema.ts";
import type { ReportError } from "./error-reporter.ts";
import type { RouteHandlers } from "./http/handlers.ts";
import type { RateLimit } from "./http/rate-limit.ts";
import type { CreateMatch } from "./lobby/create-match.ts";
import type { DeliverEvents } from "./matches/finished-log/delivery.ts";
import type { MatchFinishedReader } from "./matches/finished-log/match-finished.ts";
import type { MatchStore } from "./matches/match-store.ts";
import type { JoinOptions } from "./matches/room/room-client.ts";
import type { MergedPlayers } from "./players/tables.ts";
import type { RunInWorker } from "./worker/worker-thread.ts";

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
  /** Finds the match that has this short code, or else asks each feature. */
  findByCode(code: string): Promise<FoundByCode | undefined>;
  /** Does what is too slow for the main thread. */
  readonly runInWorker: RunInWorker;
  info(): ServerInfo;
  /** Reserves a connection to a match's room, which is opened if need be. */
  reserve(options: JoinOptions): Promise<Result<Reservation, Refusal>>;
  readonly deliverEvents: DeliverEvents;
  /** Closes this process's rooms that no longer own their match, without waiting for the next periodic check. */
  checkRooms(): Promise<void>;
  /** The value of `--push-contact`. Without it, the server sends no Web Push. */
  readonly pushContact: string | undefined;
  readonly log: Logger;
  readonly reportError: ReportError;
  /** Aborted when the server stops. */
  readonly signal: AbortSignal;
  /** Every feature's `playerData`, as one. */
  readonly playerData: Required<PlayerData>;
}

/** What a feature does with its rows about one player. */
export interface PlayerData {
  /** Returns the feature's fields of the player's download. */
  export(db: Database, player: string): Promise<object>;
  /** Gives the rows of `from` to `into`, when two players turn out to be one. Rows left behind are deleted with `from`. */
  merge?(transaction: Database, players: MergedPlayers): Promise<void>;
  /** Runs before the player is deleted, for rows that `on delete cascade` does not deal with. */
  erase?(transaction: Database, player: string): Promise<void>;
}

/** The tables whose rows expire unless a feature refers to them. */
export type ExpiringTable = "matches" | "players" | "player_names";

export interface Expiry {
  readonly now: number;
  /** The value of `--keep-days`, or infinity. */
  readonly keepDays: number;
  /** Aborted when the server stops, after which no query must start. */
  readonly signal: AbortSignal | undefined;
  /** The SQL condition that some feature refers to a row of this table. */
  isReferenced(table: ExpiringTable): Expression<SqlBool>;
}

interface DueWork {
  run(context: ServerContext): Promise<void>;
  /** The pause between two runs. It is three seconds by default. */
  readonly everyMs?: number;
}

export interface Feature {
  /** Handles some of the routes of `protocol/routes.ts`. */
  routes?(context: ServerContext): RouteHandlers;
  readonly matchFinishedReader?: MatchFinishedReader;
  /** The columns by which this feature refers to matches, players or names that must not expire. */
  readonly references?: Partial<Record<ExpiringTable, ColumnName | readonly ColumnName[]>>;
  readonly playerData?: PlayerData;
  /** Finds what has this short code, if it is one of the feature's. */
  findByCode?(db: Database, code: string): Promise<FoundByCode | undefined>;
  /** Each does what has come due in the database. Every process runs it again and again, but never twice at once. */
  readonly dueWork?: readonly DueWork[];
  /** Deletes what is too old. It is called at the start, and every hour. */
  expire?(db: Database, expiry: Expiry): Promise<void>;
}
