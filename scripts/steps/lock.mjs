// A lock file, which keeps two npm commands that run at once from installing or building over each other.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { log, root } from "./run.mjs";

const LOCK = join(root, ".cache", "set-up.lock");
const RETRY_MS = 200;

function tryLock() {
  try {
    writeFileSync(LOCK, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (error.code === "EEXIST") return false;
    throw error;
  }
}

function isAbandoned() {
  try {
    process.kill(Number(readFileSync(LOCK, "utf8")), 0);
    return false;
  } catch (error) {
    return error.code === "ESRCH";
  }
}

/** Runs `work` while holding the lock. A lock whose process has died is taken over. */
export async function withLock(work) {
  mkdirSync(dirname(LOCK), { recursive: true });
  for (let attempts = 0; !tryLock(); attempts++) {
    if (attempts === 1) log(`Waiting for another command to finish its set-up (if there is none, delete ${LOCK})…`);
    if (isAbandoned()) rmSync(LOCK, { force: true });
    else await setTimeout(RETRY_MS);
  }
  const release = () => rmSync(LOCK, { force: true });
  process.once("exit", release);
  try {
    await work();
  } finally {
    process.off("exit", release);
    release();
  }
}
