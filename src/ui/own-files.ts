// Stores, in IndexedDB, the files that a player has loaded into a game, such as word lists, dice and puzzles.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { seedFromText } from "../kernel/random.ts";

/** A stored file's description, without its content. */
export interface OwnFile {
  /** A hash of the content, so the id is the same on every device. */
  readonly id: string;
  /** Says which game reads it, and as what: `words/dice`. */
  readonly kind: string;
  readonly name: string;
  /** How many items (words, dice or puzzles) the file holds. */
  readonly count: number;
}

export interface OwnFileWithContent extends OwnFile {
  /** The content, as the game serialised it. */
  readonly content: string;
}

/** Contents have their own object store, so that listing the files reads none of them. */
interface Schema extends DBSchema {
  files: { key: string; value: OwnFile };
  contents: { key: string; value: string };
}

async function withDatabase<Value>(work: (db: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value> {
  const db = await openDB<Schema>("quadrille-files", 1, {
    upgrade(empty) {
      empty.createObjectStore("files", { keyPath: "id" });
      empty.createObjectStore("contents");
    },
  });
  return work(db).finally(() => db.close());
}

export function idOfContent(content: string): string {
  return seedFromText(content);
}

/** Returns an empty list where storage is forbidden. */
export async function listOwnFiles(kind?: string): Promise<OwnFile[]> {
  const files = await withDatabase((db) => db.getAll("files")).catch(() => []);
  return files.filter((file) => kind === undefined || file.kind === kind);
}

export async function readOwnFile(id: string): Promise<string> {
  const content = await withDatabase((db) => db.get("contents", id));
  if (content === undefined) throw new Error("This browser holds no such file");
  return content;
}

/** Rejects where storage is full or forbidden. */
export function saveOwnFile({ content, ...file }: OwnFileWithContent): Promise<unknown> {
  return withDatabase((db) => db.put("contents", content, file.id).then(() => db.put("files", file)));
}

export function deleteOwnFile(id: string): Promise<void> {
  return withDatabase((db) => db.delete("files", id).then(() => db.delete("contents", id)));
}
