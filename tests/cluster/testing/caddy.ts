// Runs a Caddyfile under a real Caddy that stays on loopback, and has this process trust its certificates.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import tls from "node:tls";
import { expect, onTestFinished, vi } from "vitest";
import { run, start, temporaryRoot } from "./recipes.ts";

/** With these, Caddy contacts nobody, changes nothing on the machine, and opens no port but those of the sites. */
const GLOBAL_OPTIONS = `{
	admin off
	local_certs
	skip_install_trust
	ocsp_stapling off
	auto_https disable_redirects
	default_bind 127.0.0.1
	servers {
		protocols h1 h2
	}
}
`;

/** Returns once each of `sites` passes requests on. */
export async function startCaddy(caddyfile, sites) {
  const root = temporaryRoot();
  const options = {
    cwd: root,
    env: { PATH: process.env.PATH, HOME: root, XDG_DATA_HOME: root, XDG_CONFIG_HOME: root },
  };
  writeFileSync(join(root, "Caddyfile"), GLOBAL_OPTIONS + caddyfile);
  // A site that the test does not know of would otherwise be opened on its real port.
  const { servers } = JSON.parse((await run("caddy", ["adapt"], options)).stdout).apps.http;
  expect(
    Object.values(servers)
      .flatMap(({ listen }) => listen)
      .sort(),
  ).toEqual(sites.map((site) => `127.0.0.1:${new URL(site).port}`).sort());
  await start(["caddy", "run"], options, { ready: "serving initial configuration" });

  // Node 20 reads extra authorities only as it starts. Both `fetch` and WebSockets connect through this function.
  const ca = readFileSync(join(root, "caddy/pki/authorities/local/root.crt"));
  const { connect } = tls;
  const trusting = vi.spyOn(tls, "connect").mockImplementation((settings) => connect({ ...settings, ca }));
  onTestFinished(() => trusting.mockRestore());
  // Caddy issues its certificates after it has begun to listen.
  for (const site of sites)
    await expect.poll(async () => (await fetch(`${site}healthz`)).status, { timeout: 60_000 }).toBe(200);
}
