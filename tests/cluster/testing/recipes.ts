// Reads the recipes of the hosting manual, and runs them in a temporary folder that stands for the host's machine.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";

const MANUAL = readFileSync("docs/hosting.md", "utf8");

/** Returns the code blocks in one language under a heading of the manual. */
export function recipes(heading, language) {
  const section = MANUAL.split(/^## /m).find((text) => text.startsWith(`${heading}\n`)) ?? "";
  const blocks = [...section.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
  if (blocks.length === 0) throw new Error(`The manual has no ${language} block under “${heading}”`);
  return blocks;
}

/** Replaces each key by its value. It does so in one pass, so that no value is taken for a key. */
export function substitute(text, values) {
  const keys = Object.keys(values).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(keys.map((key) => key.replace(/\W/g, "\\$&")).join("|"), "g");
  return text.replace(pattern, (key) => values[key]);
}

/** Moves every absolute path under `root`, so that no recipe touches the machine's own files. */
export const underRoot = (root, text) => text.replace(/(?<=^|[\s="]|=-)\/(?=\w)/gm, `${root}/`);

/** Creates a folder that lasts as long as the test, with the folders that any Linux machine has. */
export function temporaryRoot() {
  const root = mkdtempSync(join(tmpdir(), "quadrille-host-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const folder of ["etc", "usr/local/bin", "var/lib"]) mkdirSync(join(root, folder), { recursive: true });
  return root;
}

export const pathUnder = (root) => join(root, "usr/local/bin") + delimiter + process.env.PATH;

/** Runs a program to its end, and rejects with all that it printed if it fails. */
export const run = promisify(execFile);

/**
 * Starts a program, and waits until it has printed `ready` so many times. It gets a process group of its own, so that
 * whatever it starts ends with the test too.
 */
export async function start([program, ...args], options, { ready = "Quadrille is ready", times = 1 } = {}) {
  const child = spawn(program, args, { ...options, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  let [output, ended] = ["", false];
  const closed = once(child, "close").finally(() => (ended = true));
  const signalGroup = (signal) => {
    try {
      if (child.pid && !ended) process.kill(-child.pid, signal);
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
  };
  const abandon = () => signalGroup("SIGKILL");
  process.once("exit", abandon);
  onTestFinished(async () => {
    process.off("exit", abandon);
    signalGroup("SIGTERM");
    await closed.catch(() => {});
  });
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        output += text;
        if (output.split(ready).length > times) resolve(undefined);
      });
    }
    closed.then(() => reject(new Error(`${program} did not start:\n${output}`)), reject);
  });
  return {
    output,
    /** Signals the program alone, as Docker does, and returns its exit status. */
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}

/** A machine on which the built command is installed. Its shell has only the given variables, and `sudo` changes no user. */
export function hostMachine(variables = {}) {
  const root = temporaryRoot();
  const install = (name, script) =>
    writeFileSync(join(root, "usr/local/bin", name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  install("quadrille", `exec "${process.execPath}" "${resolve("dist/node/quadrille.js")}" "$@"`);
  install("sudo", '[ "$1" = -u ] && shift 2 && exec "$@"');
  const options = { cwd: root, env: { PATH: pathUnder(root), HOME: root, ...variables } };
  return {
    root,
    options,
    run: (script) => run("sh", ["-ec", underRoot(root, script)], options),
    start: (script, waiting = {}) => start(["bash", "-ec", underRoot(root, script)], options, waiting),
  };
}
