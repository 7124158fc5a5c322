// Logs an exception, and turns it into the refusal that the client gets.

import type { Logger } from "pino";
import type { Refusal } from "../kernel/game.ts";
import { DatabaseDownError } from "./db/errors.ts";
import { DamagedMatchError } from "./matches/damage.ts";

export type ReportError = (error: unknown, match?: string) => Refusal;

export function createErrorReporter(log: Logger): ReportError {
  return (error, match) => {
    // The damage was logged when it was found.
    if (error instanceof DamagedMatchError) return { code: "damaged-online-match" };
    const isDown = error instanceof DatabaseDownError;
    log.error({ err: error, match }, isDown ? "The database failed" : "The server ran into a fault");
    return { code: isDown ? "database-down" : "server-fault" };
  };
}
