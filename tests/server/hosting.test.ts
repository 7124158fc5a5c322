import { spawnSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { freePort } from "../../scripts/steps/free-port.mjs";
import { Api } from "../../src/protocol/api.ts";
import { expectError, quadrille, scratchFolder } from "../cli/testing/command.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll, pair, TestClient } from "../testing/test-client.ts";

const server = await startServer();
const data = scratchFolder();
const serve = (...flags) => quadrille(["serve", "--data", data, "--port", 0, ...flags]);
afterAll(() => {
  disconnectAll();
  return server.stop();
});

test("a taken port is one line", () => {
  expectError(serve("--port", new URL(server.url).port), 1, "address already in use");
});

test("an unreachable database is one line, without its password", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  const result = serve("--database", `postgres://quadrille:open-sesame@${address}/quadrille`);
  expectError(result, 1, address);
  expect(result.stderr).not.toContain("open-sesame");
});

test("a data folder that is a file is one line", () => {
  const file = join(data, "file");
  writeFileSync(file, "");
  expectError(serve("--data", file), 1, file);
});

test("a second server on the same data folder is one line", () => {
  expectError(serve("--data", server.data), 1, `${server.data}: another server is using this folder`);
});

test("the metrics count rooms, connections and moves", async () => {
  const [player] = await pair(server.url);
  await player.move(await player.think());
  const names = ["quadrille_rooms", "quadrille_connections", "quadrille_moves_total"];
  expect(await Promise.all(names.map(server.metric))).toEqual([1, 2, 1]);
  expect(await server.metric("process_resident_memory_bytes")).toBeGreaterThan(0);
  expect((await fetch(`${server.url}healthz`)).status).toBe(200);
});

// A limit on the size of the server's files stands in for a full disk. Only Linux has the program that sets it.
const PRLIMIT = "prlimit";
test.skipIf(spawnSync(PRLIMIT, ["--version"]).status !== 0)("it is unhealthy while its disk is full", async () => {
  const limitFiles = (bytes) => spawnSync(PRLIMIT, [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
  const health = async () => (await fetch(`${server.url}healthz`)).status;
  const [player] = await pair(server.url);
  const move = await player.think();
  limitFiles(0);
  expect(await player.move(move)).toEqual({ code: "database-down" });
  expect(await health()).toBe(503);
  limitFiles("unlimited");
  await player.until(({ status }) => status === "connecting");
  expect(await player.move(await player.think())).toBeUndefined();
  await expect.poll(health, { timeout: 60_000 }).toBe(200);
});

// Windows has no signals: killing a process there gives it no say.
test.skipIf(process.platform === "win32")(
  "SIGTERM amid a match leaves it all in one file, and the log is JSON",
  async () => {
    const [player] = await pair(server.url);
    await player.move(await player.think());
    await server.kill("SIGTERM");
    expect(server.child.exitCode).toBe(0);
    await player.until(({ status }) => status === "connecting");
    const lines = server.log.trimEnd().split("\n");
    for (const line of lines) expect(JSON.parse(line)).toHaveProperty("msg");

    const folder = join(data, "copy");
    cpSync(join(server.data, "quadrille.db"), join(folder, "quadrille.db"));
    const copy = await startServer("--data", folder);
    onTestFinished(() => copy.stop());
    const back = await new TestClient(new Api(copy.url), player.match, player.token).arrived();
    expect(back.state.play.view).toEqual(player.state.play.view);
  },
);
