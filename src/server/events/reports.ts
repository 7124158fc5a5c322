// Works out what the big screen says of a round: a race's summary while it is on, and the highlights once it has ended.
// Both need the round's records replayed, so they are done in the background, and stored.

import { setImmediate } from "node:timers/promises";
import type { MatchRecord } from "../../kernel/record.ts";
import type { Highlight } from "../../kernel/round.ts";
import type { Database } from "../db/schema.ts";
import type { ServerContext } from "../feature.ts";
import { DamagedMatchError } from "../matches/damage.ts";
import { recordOf } from "../matches/metadata.ts";
import { readEntrants, withoutRemoved } from "./entrants.ts";
import { readFiles } from "./files.ts";
import { bestOfStats, type PlayedMatch } from "./highlights.ts";
import { findEvent, matchesOfEvent } from "./queries.ts";
import type { EventRow, RoundRow } from "./tables.ts";
import { loadEventRules } from "./worker-jobs.ts";

const SUMMARY_EVERY_MS = 3000;
/** A report that was not stored, as when its process died, is tried again after this long. */
const RETRY_MS = 20_000;

/** Has some process work out the report of the event's current round at this date. */
export async function requestReport(db: Database, { id, round }: EventRow, date: number): Promise<void> {
  await db
    .updateTable("event_rounds")
    .set({ report_at: date })
    .where((where) => where.and({ event: id, round }))
    .execute();
}

interface RoundRecord {
  readonly record: MatchRecord;
  readonly numbers: PlayedMatch["numbers"];
}

/** Reads the matches one by one, so that moves are committed in between. It skips those of removed players alone. */
async function readRecords({ db, matches, signal }: ServerContext, { event, round }: RoundRow): Promise<RoundRecord[]> {
  const entrants = withoutRemoved(await readEntrants(db, event));
  const records = [];
  for (const { id } of await matchesOfEvent(db, event, round).execute()) {
    await setImmediate();
    if (signal.aborted) break;
    const stored = await matches
      .read(id)
      .catch((error) => (error instanceof DamagedMatchError ? undefined : Promise.reject(error)));
    const numbers = stored?.metadata.seats.map(({ player }) => entrants.find((one) => one.player === player)?.number);
    if (stored && numbers?.some(Boolean)) records.push({ record: recordOf(stored), numbers });
  }
  return records;
}

async function highlightsOf(context: ServerContext, round: RoundRow): Promise<Highlight[]> {
  const { db, runInWorker, signal } = context;
  const { game, kind, event } = round;
  const { raceHighlights, highlightStats } = await loadEventRules(game);
  const records = await readRecords(context, round);
  if (signal.aborted) return [];
  const race = { game, files: await readFiles(db, event), records: records.map(({ record }) => record) };
  const own = kind === "race" && raceHighlights && (await runInWorker((worker) => worker.raceHighlights(race)));
  const byNumber = (own || []).map(({ label, items }) => ({
    label,
    items: items.map(({ value, by }) => ({ value, by: by.flatMap((index) => records[index]?.numbers[0] ?? []) })),
  }));
  const played: PlayedMatch[] = [];
  for (const { record, numbers } of records) {
    const replayed = signal.aborted ? undefined : await runInWorker((worker) => worker.replayStats(record));
    if (replayed) played.push({ ...replayed, numbers });
  }
  return [...byNumber, ...bestOfStats(highlightStats, played)].filter(({ items }) => items.length > 0);
}

/** Returns the columns of the round to store. */
async function report(context: ServerContext, round: RoundRow): Promise<Partial<RoundRow>> {
  const { db, runInWorker, signal } = context;
  const event = await findEvent(db, round.event);
  if (event?.status !== "playing" || event.round !== round.round)
    return { highlights: JSON.stringify(await highlightsOf(context, round)), report_at: null };
  const hasSummary = round.kind === "race" && (await loadEventRules(round.game)).summariseRace;
  // A pause may last for days, so the summaries stop until the round resumes.
  if (!hasSummary || event.paused_ms_left !== null) return { report_at: null };
  const files = await readFiles(db, event.id);
  const records = (await readRecords(context, round)).map(({ record }) => record);
  const summary =
    signal.aborted || (await runInWorker((worker) => worker.summariseRace({ game: round.game, files, records })));
  return { summary: JSON.stringify(summary), report_at: Date.now() + SUMMARY_EVERY_MS };
}

/** Moving `report_at` claims a round for this process. If it has moved again since, the round has ended, and the report is dropped. */
export async function storeDueReports(context: ServerContext): Promise<void> {
  const { db, signal, reportError } = context;
  const due = await db.selectFrom("event_rounds").selectAll().where("report_at", "<=", Date.now()).execute();
  for (const round of due) {
    const row = db.updateTable("event_rounds").where((where) => where.and({ event: round.event, round: round.round }));
    const claim = Date.now() + RETRY_MS;
    if (signal.aborted) return;
    const claimed = await row
      .set({ report_at: claim })
      .where("report_at", "=", round.report_at)
      .returning("round")
      .execute();
    if (claimed.length === 0) continue;
    // A report that fails for any other reason than the database would fail again.
    const columns = await report(context, round).catch((error) =>
      reportError(error).code === "database-down" ? undefined : { report_at: null },
    );
    if (columns && !signal.aborted) await row.set(columns).where("report_at", "=", claim).execute();
  }
}
