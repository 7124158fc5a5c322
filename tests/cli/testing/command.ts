// Helpers that run the built `quadrille` command in a child process, and check what it prints.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, expect } from "vitest";

// A server under test must not write to the user's own data folder.
process.env.QUADRILLE_DATA = resolve(".cache/test-data");

export const COMMAND = resolve("dist/node/quadrille.js");

export function quadrille(args, { command = COMMAND, env = {}, cwd } = {}) {
  const options = { encoding: "utf8", cwd, env: { ...process.env, ...env }, timeout: 100_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args.map(String)], options);
  return { status, stdout, stderr };
}

export function output(...args) {
  const { status, stdout, stderr } = quadrille(args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

export function json(...args) {
  return JSON.parse(output(...args, "--json"));
}

export function expectError(result, status, words) {
  expect(result).toEqual({ status, stdout: "", stderr: expect.stringMatching(/^quadrille: .+\n$/) });
  expect(result.stderr).toContain(words);
}

/** Creates a temporary folder inside the project, where a copy of the command still finds its packages. */
export function scratchFolder() {
  mkdirSync(".cache", { recursive: true });
  const folder = mkdtempSync(resolve(".cache/test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function recordsIn(folder) {
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name))
    .map((path) => ({ path, record: JSON.parse(readFileSync(path, "utf8")) }));
}
