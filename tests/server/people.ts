// A built server on an empty database, which is PostgreSQL under `npm run test:cluster`, and people who use it.

import { execFile, spawnSync } from "node:child_process";
import { sql } from "kysely";
import { afterAll, expect } from "vitest";
import { randomSeed } from "../../src/kernel/random.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { Api } from "../../src/protocol/api.ts";
import { emptyDatabase, openTestStore } from "../../src/server/testing/database.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll, TestClient } from "../testing/test-client.ts";

export const POLL = { timeout: 60_000 };

/** One device. `call` posts to a route with its token, and returns the answer, or the refusal's code. */
export function deviceOn(site, name = "", token = randomSeed()) {
  const api = new Api(site, { retries: 0 });
  const call = async (path, body = {}) => {
    const reply = await api.request(`POST /api/${path}`, { body: { token, ...body } });
    return reply.ok ? reply.value : reply.error.code;
  };
  const join = (match) => new TestClient(api, match, token).arrived();
  const create = async (terms) =>
    accepted(await api.create({ token, name, game: "words", others: ["free"], ...terms })).id;
  return { api, token, name, call, join, create };
}

/** Starts a match of Hidden Words in which `first` is to move, and returns both connections. */
export async function startMatch(first, second, terms = {}, secondAgrees = terms.rated) {
  const id = await first.create(terms);
  const clients = [await first.join(id), await second.join(id)];
  expect(await clients[1].send({ type: "sit", name: second.name, rated: secondAgrees })).toBeUndefined();
  await Promise.all(clients.map((client) => client.until(({ play }) => play)));
  return clients;
}

/** Has `loser` resign to `winner`, and returns the match's id. */
export async function beat(winner, loser, ...terms) {
  const clients = await startMatch(winner, loser, ...terms);
  await clients[1].send({ type: "resign" });
  for (const client of clients) client.leave();
  return clients[0].match;
}

/** Plays a short ranked run of Chain Shot, and returns its id. */
export async function playRankedRun(device) {
  const client = await device.join(await device.create({ game: "chainshot", options: { size: 6 }, others: [] }));
  await client.playOn();
  client.leave();
  return client.match;
}

export async function startTestServer(...flags) {
  const settings = await emptyDatabase();
  const place = settings.url ? ["--database", settings.url] : ["--data", settings.folder];
  const server = await startServer(...place, "--log-level", "debug", ...flags);
  const { db } = await openTestStore(settings);
  afterAll(async () => {
    disconnectAll();
    await server.stop();
    expect(server.log).not.toMatch(/"level":(50|60)/);
  });
  return {
    server,
    db,
    device: (name) => deviceOn(server.url, name),
    admin: (...args) =>
      new Promise((resolve) => {
        const command = ["dist/node/quadrille.js", "admin", ...args, ...place];
        execFile(process.execPath, command, (error, stdout, stderr) =>
          resolve({ status: error?.code ?? 0, stdout, stderr }),
        );
      }),
    /**
     * Whether the files of the embedded database have this text, even in a deleted row. Another process reads them, since
     * closing a file here would drop the locks of this process's connection.
     */
    filesHold(text) {
      const script =
        "process.exit(fs.readdirSync('.').some((file) => fs.readFileSync(file).includes(process.argv[1])) ? 0 : 1)";
      return spawnSync(process.execPath, ["-e", script, text], { cwd: settings.folder }).status === 0;
    },
    /** Every row of every table, as text. */
    async dump() {
      const tables = await db.introspection.getTables();
      const rows = await Promise.all(
        tables.map(async ({ name }) => (await sql`select * from ${sql.table(name)}`.execute(db)).rows),
      );
      return JSON.stringify(rows);
    },
  };
}
