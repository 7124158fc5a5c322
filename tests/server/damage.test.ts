import { join } from "node:path";
import Libsql from "libsql";
import { afterAll, expect, test } from "vitest";
import { randomSeed } from "../../src/kernel/random.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { Api } from "../../src/protocol/api.ts";
import { startServer } from "../testing/server.ts";
import { TestClient } from "../testing/test-client.ts";

const server = await startServer();
const api = new Api(server.url);
const database = new Libsql(join(server.data, "quadrille.db"), { timeout: 60_000 });
afterAll(() => {
  database.close();
  return server.stop();
});

const DAMAGED = { code: "damaged-online-match" };
const create = async (token) => accepted(await api.create({ token, name: "Ada", game: "naval", others: ["free"] }));
const logOf = (match) => server.log.split("\n").filter((line) => line.includes(match));

async function answer(path, body) {
  const response = await fetch(server.url + path, body && { method: "POST", body: JSON.stringify(body) });
  return [response.status, (await response.json()).error];
}

test("a damaged match is refused for good, named once in the log, and left out of its player's list", async () => {
  const token = randomSeed();
  const [lost, kept] = [await create(token), await create(token)];
  database.exec(`update matches set options = substr(options, 1, 15) where id = '${lost.id}'`);
  expect(accepted(await api.mine(token)).map(({ id }) => id)).toEqual([kept.id]);
  expect(await answer(`api/codes/${lost.code}`)).toEqual([410, DAMAGED]);
  expect(await answer(`api/matches/${lost.id}/record`)).toEqual([410, DAMAGED]);
  expect(await answer(`api/matches/${lost.id}/join`, { token })).toEqual([410, DAMAGED]);
  await expect.poll(() => logOf(lost.id)).toEqual([expect.stringContaining("matches.options is not valid")]);
});

test("a room does not open on a damaged move", async () => {
  const token = randomSeed();
  const { id } = await create(token);
  database.exec(`insert into entries values ('${id}', 0, 'null', 0, 0)`);
  expect(await answer(`api/matches/${id}/join`, { token })).toEqual([410, DAMAGED]);
  await expect.poll(() => logOf(id)).toEqual([expect.stringContaining("entry 0")]);
});

test("a match whose moves do not replay is refused for good", async () => {
  const token = randomSeed();
  const { id } = await create(token);
  database.exec(`update matches set status = 'playing' where id = '${id}';
    insert into entries values ('${id}', 0, '{"at":0,"seat":0,"move":"nonsense"}', 0, 0)`);
  const client = new TestClient(api, id, token);
  expect(await client.until(({ error }) => error)).toMatchObject({ status: "refused", error: DAMAGED });
  await expect.poll(() => logOf(id)).toHaveLength(1);
});

test("an unexpected exception is the server's fault, in a route or in a room that opens", async () => {
  const token = randomSeed();
  const { id } = await create(token);
  database.exec("alter table entries rename to elsewhere");
  const answers = [await answer("api/mine", { token }), await answer(`api/matches/${id}/join`, { token })];
  database.exec("alter table elsewhere rename to entries");
  expect(answers).toEqual(Array(2).fill([500, { code: "server-fault" }]));
  await expect.poll(() => logOf(id)).toEqual([expect.stringContaining("no such table")]);
});
