// Helpers with which the build scripts run programs and print messages.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Build steps write to stderr only, because stdout and stdin belong to the command that the user ran. */
const STDIO_TO_STDERR = ["ignore", 2, 2];

export function log(message) {
  process.stderr.write(`${message}\n`);
}

export function exitWithError(message) {
  log(message);
  process.exit(1);
}

/** Runs a program, and returns whether it succeeded. */
export function succeeds(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: STDIO_TO_STDERR, ...options }).status === 0;
}

export function runNode(what, args, options) {
  if (!succeeds(process.execPath, args, options)) exitWithError(`${what} failed.`);
}

/** Returns the script behind a package's command, because Windows needs a shell to run `node_modules/.bin`. */
export function binOf(name, command = name) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, typeof bin === "string" ? bin : bin[command]);
}
