// Writes a command's files and folders, with errors that name the path.

import { mkdir, writeFile } from "node:fs/promises";
import { errorMessage } from "./errors.ts";

/** `purpose` ends the sentence "Cannot make a folder for…". */
export async function makeFolder(path: string, purpose: string): Promise<void> {
  try {
    await mkdir(path, { recursive: true });
  } catch (error) {
    throw new Error(`${path}: Cannot make a folder for ${purpose}: ${errorMessage(error)}.`);
  }
}

/** `flag` is that of Node's `writeFile`: with `wx`, a file that exists is an error. */
export async function writeOutputFile(path: string, content: string, flag = "w"): Promise<void> {
  try {
    await writeFile(path, content, { flag });
  } catch (error) {
    throw new Error(`Cannot write ${path}: ${errorMessage(error)}.`);
  }
}
