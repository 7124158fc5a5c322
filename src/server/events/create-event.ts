// Creates an event: checks its rounds and files, gives it a code, and stores it.

import { findGame } from "../../catalog/games.ts";
import { checkRound } from "../../catalog/rounds.ts";
import { randomSeed } from "../../kernel/random.ts";
import { randomId } from "../../kernel/record.ts";
import type { NewEvent } from "../../protocol/event-routes.ts";
import { MAX_EVENT_FILE_BYTES } from "../../protocol/limits.ts";
import { randomEventCode } from "../codes.ts";
import { flagOf } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import { refuse } from "../http/refusal-error.ts";
import type { RunInWorker } from "../worker/worker-thread.ts";
import { readFiles } from "./files.ts";
import { readRounds } from "./queries.ts";
import type { EventRow, RoundRow } from "./tables.ts";

/** What a host chooses, once it has been checked. */
interface EventPlan {
  readonly settings: Pick<EventRow, "title" | "language" | "server_names" | "teams" | "chat">;
  readonly rounds: readonly Pick<RoundRow, "kind" | "game" | "options" | "minutes">[];
  readonly files: Readonly<Record<string, string>>;
}

/** Refuses a request with a bad round or file. The refusal has the `round` at fault, from 1. */
export async function checkPlan(request: NewEvent, runInWorker: RunInWorker): Promise<EventPlan> {
  const { title, language, serverNames, teams = 0, chat } = request;
  const texts = new Map(Object.entries(request.files));
  if (Buffer.byteLength([...texts.values()].join("")) > MAX_EVENT_FILE_BYTES) refuse({ code: "event-files-too-big" });
  const files = new Map<string, string>();
  const rounds = [];
  for (const [index, asked] of request.rounds.entries()) {
    const round = index + 1;
    const game = findGame(asked.game) ?? refuse({ code: "unknown-game", game: asked.game, round });
    const { default: rules } = await game.rules();
    const options = checkRound(game, rules, asked);
    if (!options.ok) refuse({ ...options.error, round });
    for (const id of rules.files?.(options.value).filter((id) => !files.has(id)) ?? []) {
      const text = texts.get(id) ?? refuse({ code: "event-file-missing", round });
      const packed = await runInWorker(async (worker) => await worker.packFile(game.id, text));
      files.set(id, packed.ok ? packed.value : refuse({ ...packed.error, round }));
    }
    // What the round needs, such as a word list, is loaded now, and not while all its players wait for their boards.
    await Promise.all([game.eventRules(), rules.stamps?.load(options.value, async (id) => files.get(id) ?? "")]);
    if (rules.isSlowToStart?.(options.value)) await runInWorker((worker) => worker.loadGame(game.id, options.value));
    rounds.push({ ...asked, options: JSON.stringify(options.value) });
  }
  const settings = { title, language, teams, server_names: flagOf(serverNames), chat: flagOf(chat) };
  return { settings, rounds, files: Object.fromEntries(files) };
}

export async function readPlan(db: Database, event: EventRow): Promise<EventPlan> {
  const { id, title, language, server_names, teams, chat } = event;
  const settings = { title, language, server_names, teams, chat };
  return { settings, rounds: await readRounds(db, id), files: await readFiles(db, id) };
}

export function createEvent(
  db: Database,
  host: string,
  { settings, rounds, files }: EventPlan,
): Promise<Pick<EventRow, "id" | "code">> {
  const id = randomId();
  const start = { status: "lobby", round: 0, round_ms: 0, locked: 0, last_number: 0, version: 0 } as const;
  return db.transaction().execute(async (transaction) => {
    let created: Pick<EventRow, "id" | "code"> | undefined;
    // Nothing is inserted when the code is taken.
    while (!created)
      created = await transaction
        .insertInto("events")
        .values({ id, host, code: randomEventCode(), ...settings, ...start, touched: Date.now() })
        .onConflict((conflict) => conflict.doNothing())
        .returning(["id", "code"])
        .executeTakeFirst();
    const roundRows = rounds.map(({ kind, game, options, minutes }, index) => ({
      event: id,
      round: index + 1,
      kind,
      game,
      options,
      minutes,
      seed: randomSeed(),
    }));
    await transaction.insertInto("event_rounds").values(roundRows).execute();
    for (const [file, content] of Object.entries(files))
      await transaction.insertInto("event_files").values({ event: id, id: file, content }).execute();
    return created;
  });
}
