// Checks the systemd unit, and runs its command. No systemd is started, so its sandbox is not applied.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freePort } from "../../scripts/steps/free-port.mjs";
import { matchUnderWay, playToTheEnd } from "./testing/matches.ts";
import { hostMachine, recipes, run, start, underRoot } from "./testing/recipes.ts";

const UNIT = readFileSync("deploy/quadrille.service", "utf8");

const valuesOf = (unit, key) => [...unit.matchAll(new RegExp(`^${key}=(.*)$`, "gm"))].map(([, value]) => value);

test.runIf(process.platform === "linux")("systemd finds nothing to say about the unit", async () => {
  const { root } = hostMachine();
  const file = join(root, "quadrille.service");
  writeFileSync(file, underRoot(root, UNIT));
  expect(await run("systemd-analyze", ["verify", file])).toEqual({ stdout: "", stderr: "" });
});

test("the unit's command serves a match from its state folder, and SIGTERM stops it cleanly", async () => {
  const port = await freePort();
  const { root, options } = hostMachine({ QUADRILLE_PORT: String(port) });
  const unit = underRoot(root, UNIT);
  const settings = [...valuesOf(unit, "Environment"), ...recipes("With systemd", "ini")[0].trim().split("\n")];
  const env = { ...options.env, ...Object.fromEntries(settings.map((line) => line.split("="))) };
  const server = await start(valuesOf(unit, "ExecStart")[0].split(" "), { ...options, env });

  await playToTheEnd(await matchUnderWay(`http://127.0.0.1:${port}/`));
  expect(await server.stop()).toBe(0);
  // The sandbox lets the server write nowhere else.
  expect(existsSync(join(root, "var/lib", valuesOf(unit, "StateDirectory")[0], "quadrille.db"))).toBe(true);
});

test("the manual installs the command and the user that the unit names", () => {
  const [commands] = recipes("With systemd", "sh");
  expect(valuesOf(UNIT, "ExecStart")).toEqual([`${/--prefix (\S+)/.exec(commands)[1]}/bin/quadrille serve`]);
  expect(commands).toMatch(new RegExp(`useradd .* ${valuesOf(UNIT, "User")[0]}\n`));
});
