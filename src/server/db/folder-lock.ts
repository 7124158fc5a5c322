import { isBusy, openWritable } from "./sqlite.ts";

/**
 * Keeps other servers out of a data folder until the returned function is called. The lock is SQLite's, on an empty file
 * of its own: the system releases it when the process dies, and other programs can still open the database.
 */
export function lockFolder(folder: string): () => void {
  const lock = openWritable(folder, "quadrille.lock");
  try {
    lock.exec("pragma journal_mode = off; begin exclusive");
  } catch (error) {
    lock.close();
    throw isBusy(error) ? new Error("another server is using this folder. Stop it, or choose another --data") : error;
  }
  return () => lock.close();
}
