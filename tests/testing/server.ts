// Starts the built server in a child process, for tests and benchmarks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** The built server on loopback, with a data folder of its own. It keeps its port and its data when started again. */
export const startServer = (...flags) => startServerWith({}, ...flags);

/** `firstStart` holds the settings of `start`. */
export async function startServerWith(firstStart, ...flags) {
  const data = mkdtempSync(join(tmpdir(), "quadrille-"));
  const server = {
    data,
    url: "",
    log: "",
    child: undefined,
    /** `daysLater` moves the server's calendar on. `outside` is an address that gets all its outgoing requests. */
    async start({ daysLater = "", outside = "" } = {}) {
      const port = server.url ? new URL(server.url).port : "0";
      const args = ["serve", "--host", "127.0.0.1", "--port", port, "--data", data, ...flags.map(String)];
      const preload = daysLater || outside ? ["--import", pathToFileURL("tests/testing/preload.mjs").href] : [];
      const env = { ...process.env, TEST_DAYS_LATER: String(daysLater), TEST_OUTSIDE: outside };
      const child = spawn(process.execPath, [...preload, resolve("dist/node/quadrille.js"), ...args], { env });
      const abandon = () => child.kill("SIGKILL");
      process.once("exit", abandon);
      child.once("exit", () => process.off("exit", abandon));
      server.child = child;
      child.stderr.on("data", (text) => (server.log += text));
      const [said] = await Promise.race([once(child.stdout, "data"), once(child, "close")]);
      server.url = /http:\S+/.exec(said)?.[0];
      if (!server.url) throw new Error(`The server did not start: ${server.log}`);
      return server;
    },
    async restart(settings) {
      await server.kill();
      return server.start(settings);
    },
    /** The sum of a metric over its labels. */
    async metric(name) {
      const text = await (await fetch(`${server.url}metrics`)).text();
      const samples = [...text.matchAll(new RegExp(`^${name}(?:\\{.*\\})? (\\S+)$`, "gm"))];
      return samples.length > 0 ? samples.reduce((sum, [, value]) => sum + Number(value), 0) : undefined;
    },
    async kill(signal = "SIGKILL") {
      if (server.child.kill(signal)) await once(server.child, "close");
    },
    async stop() {
      await server.kill("SIGTERM");
      rmSync(data, { recursive: true, force: true });
    },
  };
  return server.start(firstStart);
}
