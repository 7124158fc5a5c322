// Reads the files that an event's host has sent, such as a word list.

import type { ReadFile } from "../../kernel/game.ts";
import { must } from "../../kernel/result.ts";
import type { Database } from "../db/schema.ts";

const MAX_CACHED_EVENTS = 8;

/** Returns the content of each of the event's files, by its id. */
export async function readFiles(db: Database, event: string): Promise<Record<string, string>> {
  const rows = await db.selectFrom("event_files").select(["id", "content"]).where("event", "=", event).execute();
  return Object.fromEntries(rows.map(({ id, content }) => [id, content]));
}

/** All the rooms of a round ask for the same file at once, so the files of the latest few events are kept. */
export function createFileReader(db: Database): (event: string | undefined) => ReadFile {
  const cache = new Map<string, Promise<Record<string, string>>>();
  return (event = "") =>
    async (id) => {
      if (!cache.has(event) && cache.size >= MAX_CACHED_EVENTS) cache.clear();
      const files = cache.get(event) ?? readFiles(db, event);
      cache.set(event, files);
      files.catch(() => cache.delete(event));
      return must((await files)[id]);
    };
}
