import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Standard output belongs to the command's result, and standard input to its data: set-up touches neither. */
const STDIO_TO_STDERR = ["ignore", 2, 2];

export function log(message) {
  process.stderr.write(`${message}\n`);
}

export function exitWithError(message) {
  log(message);
  process.exit(1);
}

/** Says whether the program succeeded. */
export function succeeds(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: STDIO_TO_STDERR, ...options }).status === 0;
}

export function runNode(what, args, options) {
  if (!succeeds(process.execPath, args, options)) exitWithError(`${what} failed.`);
}

/** A package's command as a script for Node, since Windows cannot start those of node_modules/.bin without a shell. */
export function binOf(name, command = name) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, typeof bin === "string" ? bin : bin[command]);
}
