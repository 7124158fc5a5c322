// Writes small programs for the tests to seat, and finds out which of their processes are still running.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** No test may depend on how fast a bot is, unless it waits for one that is silent. */
export const PATIENT = ["--move-seconds", 60, "--start-seconds", 60];

/**
 * Writes a Python bot that plays its first listed move. `onTurn` and `onEnd` are lines that run first, where `turns`
 * counts the turns of the match and `matches` those of the process, both from 1.
 */
export function writeBot(folder, name, onTurn = "pass", onEnd = "pass") {
  mkdirSync(folder, { recursive: true });
  const source = `import json, os, subprocess, sys, time
matches = 0
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        matches, turns = matches + 1, 0
    elif message["type"] == "end":
        ${onEnd}
    else:
        turns += 1
        ${onTurn}
        print(json.dumps({"move": message["moves"][0]}))
`;
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}

/** What each kind of broken bot does at its second turn. Silence costs a long wait, so it comes later, and only once. */
export const BROKEN = {
  crash: 'if turns == 2: print("\\x1b[31mthinking", file=sys.stderr); 1 / 0',
  silence: 'if turns == 5 and matches == 1 and subprocess.call(["mkdir", ".was-silent"]) == 0: time.sleep(600)',
  "not-json": 'if turns == 2: print("<b>hello</b>")',
  "no-move": 'if turns == 2: print(json.dumps(message["moves"][0]))',
  "long-line": 'while turns == 2: sys.stdout.write("x" * 1000)',
  "illegal-move": 'if turns == 2: message["moves"][0] = {"type": "lay", "cell": 0}',
};

/** A process that is dead, and that nobody has reaped yet, does not count. */
export function isRunning(pid) {
  return /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout);
}
