// Skips a build step when its input files have not changed since it last ran, by comparing a hash of them.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { withLock } from "./lock.mjs";
import { root } from "./run.mjs";

/** Returns the files at or under a path, relative to the project's root with forward slashes. */
export function filesUnder(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

function fingerprintOf(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/**
 * Runs `work` unless `fingerprintFile` holds the hash of the inputs. Keep that file in the step's output folder, so that
 * deleting the output makes the step run again.
 */
export async function whenChanged(fingerprintFile, inputs, work) {
  const path = join(root, fingerprintFile);
  const fingerprint = fingerprintOf(inputs);
  const isDone = () => existsSync(path) && readFileSync(path, "utf8") === fingerprint;
  if (isDone()) return;
  await withLock(async () => {
    if (isDone()) return;
    rmSync(path, { force: true });
    await work();
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, fingerprint);
  });
}
