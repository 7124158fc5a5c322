// Which files are bots, and the command that runs each.

import { constants } from "node:fs";
import { access, readdir, stat } from "node:fs/promises";
import { extname, join } from "node:path";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { errorMessage } from "../errors.ts";

const INTERPRETERS: Readonly<Record<string, string>> = {
  ".py": process.platform === "win32" ? "python" : "python3",
  ".js": process.execPath,
  ".mjs": process.execPath,
  ".cjs": process.execPath,
  ".java": "java",
};

/** Windows and USB sticks call every file executable, so a folder's notes and data are told by their names. */
const NOT_A_BOT = /^\.|\.(txt|md|pdf|csv|json|html|log|class|dll|zip)$/i;

const interpreterOf = (path: string): string | undefined => INTERPRETERS[extname(path).toLowerCase()];

export function commandLineOf(path: string): [command: string, ...args: string[]] {
  const interpreter = interpreterOf(path);
  return interpreter ? [interpreter, path] : [path];
}

/** Returns the path, or else why it cannot be run. */
export async function checkProgramFile(path: string): Promise<Result<string, string>> {
  try {
    if (!(await stat(path)).isFile()) return fail("it is not a file");
  } catch (error) {
    return fail(errorMessage(error));
  }
  if (interpreterOf(path)) return ok(path);
  return access(path, constants.X_OK).then(
    () => ok(path),
    () => fail(`it is not executable, and its name does not end in ${Object.keys(INTERPRETERS).join(", ")}`),
  );
}

/** Returns the names of a folder's bots and of its other visible entries, each in alphabetical order. */
export async function listProgramFiles(folder: string): Promise<{ bots: string[]; skipped: string[] }> {
  const names = await readdir(folder).catch((error) => {
    throw new Error(`${folder}: Cannot read the folder: ${errorMessage(error)}.`);
  });
  const [bots, skipped]: [string[], string[]] = [[], []];
  for (const name of names.sort()) {
    if (!NOT_A_BOT.test(name) && (await checkProgramFile(join(folder, name))).ok) bots.push(name);
    else if (!name.startsWith(".")) skipped.push(name);
  }
  return { bots, skipped };
}
