// Runs the manual's recipes for backup and restore, on both databases.

import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freePort } from "../../scripts/steps/free-port.mjs";
import { comeBack, matchUnderWay, playToTheEnd, viewsOf } from "./testing/matches.ts";
import { manualDatabase } from "./testing/postgres.ts";
import { hostMachine, recipes, substitute } from "./testing/recipes.ts";

const [backUpFile, backUpPostgres] = recipes("Backup", "sh");
const [restoreFile, restorePostgres] = recipes("Restore", "sh");

/** Backs up amid a match, finishes that match, and kills the server. After the restore, the match is under way again. */
async function backUpAndRestore(machine, { flags, backUp, restore, beforeRestore = async () => {} }) {
  const port = await freePort();
  const site = `http://127.0.0.1:${port}/`;
  const serve = () => machine.start(`exec quadrille serve --port ${port} ${flags}`);
  const server = await serve();
  const players = await matchUnderWay(site);
  const views = viewsOf(players);
  await machine.run(backUp);
  await playToTheEnd(players);
  await server.stop("SIGKILL");

  await beforeRestore();
  await machine.run(restore);
  await serve();
  const back = await comeBack(players, site);
  expect(viewsOf(back)).toEqual(views);
  await playToTheEnd(back);
}

test("a match goes on from a backup of the database file", async () => {
  const machine = hostMachine();
  mkdirSync(join(machine.root, "var/backups/quadrille"), { recursive: true });
  await backUpAndRestore(machine, {
    flags: "--data /var/lib/quadrille",
    backUp: backUpFile,
    restore: restoreFile,
    async beforeRestore() {
      await expect(machine.run(restoreFile.replace("monday", "mistyped"))).rejects.toThrow("mistyped");
      expect(existsSync(join(machine.root, "var/lib/quadrille/quadrille.db-wal"))).toBe(true);
    },
  });
});

test("a match goes on from a backup of PostgreSQL", async () => {
  const { url, address, variables } = await manualDatabase();
  const machine = hostMachine(variables);
  await backUpAndRestore(machine, {
    flags: `--database ${url}`,
    backUp: substitute(backUpPostgres, address),
    restore: restorePostgres,
    async beforeRestore() {
      await expect(machine.run(restorePostgres.replace("monday", "mistyped"))).rejects.toThrow("mistyped");
      await machine.run("dropdb quadrille_new");
    },
  });
  expect(statSync(join(machine.root, "monday.dump")).mode & 0o777).toBe(0o600);
});

test("a wrong password is one line, and leaves no file", async () => {
  const { address } = await manualDatabase();
  const machine = hostMachine();
  const before = readdirSync(machine.root);
  await expect(machine.run(substitute(backUpPostgres, { ...address, PASSWORD: "wrong" }))).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^quadrille: Cannot back up .* password authentication failed.*\n$/),
  });
  expect(readdirSync(machine.root)).toEqual(before);
});
