import { Client } from "colyseus.js";
import { afterAll, expect, test } from "vitest";
import { randomSeed } from "../../src/kernel/random.ts";
import { ROUTES } from "../../src/protocol/routes.ts";
import { startServer } from "../testing/server.ts";

const CODE = "Vive la 5ème";
const server = await startServer("--access-code", CODE, "--rate-limit", 5, "--log-level", "debug");
afterAll(() => server.stop());

const bearer = (code) => ({ Authorization: `Bearer ${encodeURIComponent(code)}` });
const post = (path, headers, body = {}) =>
  fetch(server.url + path, { method: "POST", headers, body: JSON.stringify(body) });
const unlock = async (code) => ({
  Cookie: (await post("api/access", bearer(code))).headers.get("set-cookie").split(";")[0],
});

test("without the code, every route but server.json is refused, and so are the metrics", async () => {
  for (const route of [...Object.keys(ROUTES).filter((name) => name.includes("/api/")), "GET /metrics"]) {
    const [method, path] = route.split(" /");
    const response = await fetch(server.url + path, { method, headers: { Cookie: "quadrille-access=guess" } });
    expect([route, response.status, await response.json()]).toEqual([
      route,
      401,
      { error: { code: "access-code-needed" } },
    ]);
  }
  expect(await (await fetch(`${server.url}server.json`)).json()).toEqual({ online: true, locked: true });
  expect((await fetch(`${server.url}healthz`)).status).toBe(200);
});

test("a socket opens only with a reservation, which takes the code", async () => {
  const headers = await unlock(" vive la 5ÈME ");
  const token = randomSeed();
  const { id } = await (
    await post("api/matches", headers, { token, name: "Ann", game: "naval", others: ["free"] })
  ).json();
  const reservation = await (await post(`api/matches/${id}/join`, headers, { token })).json();
  const client = new Client(server.url);
  await expect(client.consumeSeatReservation({ ...reservation, sessionId: "guessed" })).rejects.toBeDefined();
  await expect(client.joinById(reservation.room.roomId)).rejects.toBeDefined();
  const room = await client.consumeSeatReservation(reservation);
  await new Promise((resolve) => room.onMessage(0, resolve));
  await room.leave();
});

test("guesses are limited, even when sent at once, and do not lock out those who are in", async () => {
  const headers = await unlock(CODE);
  await server.restart();
  const guesses = await Promise.all(
    Array.from({ length: 8 }, (_, guess) => post("api/access", bearer(`guess ${guess}`))),
  );
  expect(guesses.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 401, 429, 429, 429]);
  expect([(await post("api/access", bearer(CODE))).status, (await post("api/access", headers)).status]).toEqual([
    429, 200,
  ]);
  expect(server.log).not.toMatch(/5ème|5%C3|guess/i);
});

test("guesses at a link code are limited too, and past the limit a right one is refused", async () => {
  await server.restart();
  const headers = await unlock(CODE);
  const { code } = await (await post("api/me/link", headers, { token: randomSeed() })).json();
  const adopt = async (typed) => (await post("api/me/adopt", headers, { token: randomSeed(), code: typed })).status;
  const statuses = await Promise.all(Array.from({ length: 6 }, () => adopt("BBB-BBB-BBB")));
  expect([...statuses.sort(), await adopt(code)]).toEqual([404, 404, 404, 404, 404, 429, 429]);
});
