// Tests of `quadrille serve` as a web server: static files, their headers, start-up errors and shutdown.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { dirname, join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { COMMAND, expectError, quadrille, scratchFolder } from "./testing/command.ts";

const SCRIPT = "export default 1;";

function installWith(site) {
  const folder = scratchFolder();
  cpSync(dirname(COMMAND), join(folder, "node"), { recursive: true });
  mkdirSync(join(folder, "site/assets"), { recursive: true });
  for (const [name, content] of Object.entries(site)) writeFileSync(join(folder, "site", name), content);
  return join(folder, "node/quadrille.js");
}

const unbuilt = installWith({});
const command = installWith({
  "index.html": "<h1>Home</h1>",
  ".fingerprint": "private",
  "assets/a-1.js": SCRIPT,
  "assets/a-1.js.gz": gzipSync(SCRIPT),
  "assets/a-1.js.br": brotliCompressSync(SCRIPT),
  "assets/old-1.js": SCRIPT,
});

async function serve(args, env = {}) {
  const data = mkdtempSync(join(dirname(command), "data-"));
  const child = spawn(process.execPath, [command, ...args], { env: { ...process.env, QUADRILLE_DATA: data, ...env } });
  const [line] = await once(child.stdout, "data");
  return { child, url: new URL(/http:\S+/.exec(line)[0]) };
}

const { child, url } = await serve(["serve", "--port", "0"]);
afterAll(() => void child.kill());
const request = (path, options) => fetch(new URL(path, url), options);

test("listens on this machine alone, and is healthy", async () => {
  expect(url.hostname).toBe("127.0.0.1");
  expect((await request("healthz?probe")).status).toBe(200);
});

test("the page is revalidated, under a policy with no inline script or eval", async () => {
  const page = await request("");
  expect(await page.text()).toBe("<h1>Home</h1>");
  expect(page.headers.get("cache-control")).toBe("no-cache");
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
  expect(page.headers.get("content-security-policy")).not.toContain("unsafe");
  expect((await request("", { headers: { "if-none-match": page.headers.get("etag") } })).status).toBe(304);
});

test.each(["br", "gzip", "identity"])("a hashed asset is kept for good, and sent as %s", async (encoding) => {
  const asset = await request("assets/a-1.js", { headers: { "accept-encoding": encoding } });
  expect(await asset.text()).toBe(SCRIPT);
  expect(asset.headers.get("content-encoding") ?? "identity").toBe(encoding);
  expect(asset.headers.get("content-type")).toContain("javascript");
  expect(asset.headers.get("cache-control")).toContain("immutable");
});

test.each(["/assets/absent.js", "/.fingerprint", "/%2efingerprint", "/../node/quadrille.js", "/%", "/%00"])(
  "%s is not found, and that is not cached",
  async (path) => {
    const [response] = await once(get({ host: url.hostname, port: url.port, path }), "response");
    expect([response.resume().statusCode, response.headers["cache-control"]]).toEqual([404, "no-store"]);
  },
);

test("survives a backward range, a POST and a file removed by a rebuild", async () => {
  rmSync(join(command, "../../site/assets/old-1.js"));
  expect((await request("assets/old-1.js")).status).toBe(404);
  expect((await request("", { headers: { range: "bytes=5-2" } })).status).toBe(200);
  expect((await request("", { method: "POST" })).status).toBe(405);
});

test("a taken port, a bad variable and a missing site each give a one-line error", () => {
  const taken = `Cannot listen on 127.0.0.1:${url.port}: address already in use`;
  expectError(quadrille(["--port", url.port], { command }), 1, taken);
  expectError(quadrille([], { command, env: { QUADRILLE_PORT: "many" } }), 2, "QUADRILLE_PORT");
  expectError(quadrille(["--port", 0], { command: unbuilt }), 1, "npm run build");
});

// Windows has no signals: a process that is killed there cannot clean up.
test.skipIf(process.platform === "win32").each(["SIGINT", "SIGTERM"])("stops cleanly on %s", async (signal) => {
  const { child, url } = await serve([], { QUADRILLE_PORT: "0" });
  await (await fetch(url)).text();
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([0, null]);
});
