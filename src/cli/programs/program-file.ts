// Which files are bots, and the command that runs each.

import { constants, createReadStream } from "node:fs";
import { access, readdir, stat } from "node:fs/promises";
import { extname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { errorMessage } from "../errors.ts";

/**
 * Runs a Python file with its folder searched last for modules, and not first. Otherwise a bot named `random.py` would
 * replace the standard module for every bot of the folder.
 */
const PYTHON_LAUNCHER =
  "import sys; sys.path.append(sys.path.pop(0)); del sys.argv[0]; __file__ = sys.argv[0]; exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";

type CommandLine = readonly [command: string, ...args: string[]];

const INTERPRETERS: Readonly<Record<string, CommandLine>> = {
  ".py": [process.platform === "win32" ? "python" : "python3", "-c", PYTHON_LAUNCHER],
  ".js": [process.execPath],
  ".mjs": [process.execPath],
  ".cjs": [process.execPath],
  ".java": ["java"],
};

/** Hidden files, an editor's backups, and compiled code that is not a program. */
const NOT_A_BOT = /^\.|~$|\.(bak|class|dll|so|o)$/i;
/** How a script begins, and a compiled program of Windows, Linux or macOS. */
const PROGRAM_SIGNATURES = ["#!", "MZ", "\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"];

const interpreterOf = (path: string): CommandLine | undefined => INTERPRETERS[extname(path).toLowerCase()];

export function commandLineOf(path: string): CommandLine {
  const interpreter = interpreterOf(path);
  return interpreter ? [...interpreter, path] : [path];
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

/** Windows and USB sticks call every file executable, and a shell would run the lines of any document. */
async function looksLikeProgram(path: string): Promise<boolean> {
  if (interpreterOf(path)) return true;
  const start = (await buffer(createReadStream(path, { end: 3 }))).toString("latin1");
  return PROGRAM_SIGNATURES.some((signature) => start.startsWith(signature));
}

/** Returns the names of a folder's bots and of its other visible entries, each in alphabetical order. */
export async function listProgramFiles(folder: string): Promise<{ bots: string[]; skipped: string[] }> {
  const names = await readdir(folder).catch((error) => {
    throw new Error(`${folder}: Cannot read the folder: ${errorMessage(error)}.`);
  });
  const [bots, skipped]: [string[], string[]] = [[], []];
  for (const name of names.sort()) {
    const path = join(folder, name);
    if (!NOT_A_BOT.test(name) && (await checkProgramFile(path)).ok && (await looksLikeProgram(path))) bots.push(name);
    else if (!name.startsWith(".")) skipped.push(name);
  }
  return { bots, skipped };
}
