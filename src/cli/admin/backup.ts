// The command `quadrille admin backup`.

import { resolve } from "node:path";
import { CannotCopy, writeBackup } from "../../server/db/backup.ts";
import { causeOf, type DatabaseFlags, describeDatabase } from "../server-options.ts";
import { printLines } from "../terminal.ts";

export async function backUp(file: string, { data, database }: DatabaseFlags): Promise<void> {
  const source = describeDatabase({ data, database });
  // Left to itself, a signal would end the process before the unfinished copy is removed.
  const interruption = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => interruption.abort());
  try {
    await writeBackup({ url: database, folder: data }, resolve(file), interruption.signal);
  } catch (error) {
    if (interruption.signal.aborted) throw new Error(`The backup was interrupted, and ${file} was not written.`);
    if (error instanceof CannotCopy) throw new Error(`Cannot back up ${source}: ${causeOf(error.cause)}.`);
    throw new Error(`Cannot write ${file}: ${causeOf(error)}.`);
  }
  printLines([`Backed up ${source} to ${file}.`]);
}
