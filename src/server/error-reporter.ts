import type { Logger } from "pino";
import type { Refusal } from "../kernel/game.ts";
import { DamagedMatch, DatabaseDown } from "./db/errors.ts";

/** Logs an exception, and gives the refusal that tells the client of it. */
export type ReportError = (error: unknown, match?: string) => Refusal;

export function createErrorReporter(log: Logger): ReportError {
  return (error, match) => {
    // The store has logged it.
    if (error instanceof DamagedMatch) return { code: "damaged-online-match" };
    const isDown = error instanceof DatabaseDown;
    log.error({ err: error, match }, isDown ? "The database failed" : "The server ran into a fault");
    return { code: isDown ? "database-down" : "server-fault" };
  };
}
