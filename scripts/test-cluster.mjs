// `npm run test:cluster`: starts a temporary PostgreSQL and Redis, and runs the tests that need them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { makeServices } from "./steps/cluster-services.mjs";
import { prepare } from "./steps/prepare.mjs";
import { binOf, exitWithError, log, root } from "./steps/run.mjs";

await prepare();
const services = await makeServices();
let vitest;
let interrupted = false;
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => {
    interrupted = true;
    vitest?.kill();
  });
}

// Tests stop and start a service through this server (POST /redis/stop), so that this script can always clean up.
const controlServer = createServer(async (request, response) => {
  const [, name, action] = /^\/(postgres|redis)\/(stop|start)$/.exec(request.url) ?? [];
  try {
    await services[name][action]();
    response.end();
  } catch (error) {
    response.writeHead(500).end(error.message);
  }
});

async function passes(what, args) {
  if (interrupted) return false;
  log(`\n── ${what} ──`);
  const env = {
    ...process.env,
    QUADRILLE_TEST_DATABASE: services.postgres.url,
    QUADRILLE_TEST_REDIS: services.redis.url,
    QUADRILLE_TEST_SERVICE_CONTROL: `http://127.0.0.1:${controlServer.address().port}/`,
  };
  vitest = spawn(process.execPath, [binOf("vitest"), "run", ...args], { cwd: root, env, stdio: "inherit" });
  const [status] = await once(vitest, "exit");
  return status === 0;
}

const results = [];
try {
  await once(controlServer.listen(0, "127.0.0.1"), "listening");
  await services.postgres.start();
  await services.redis.start();
  results.push(await passes("storage on PostgreSQL", ["--project", "unit", "src/server"]));
  results.push(
    await passes("the server on PostgreSQL", ["--project", "server", "upgrade", "players", "days", "events.test"]),
  );
  // One file at a time, since some tests stop the PostgreSQL and Redis that others use.
  results.push(await passes("cluster", ["--project", "cluster", "--no-file-parallelism", ...process.argv.slice(2)]));
} finally {
  controlServer.close();
  await Promise.all(Object.values(services).map((service) => service.remove()));
}
if (results.includes(false)) exitWithError("\nThe cluster tests failed.");
log("\nThe cluster tests passed.");
