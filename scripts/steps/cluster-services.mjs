// Starts and stops a temporary PostgreSQL and Redis for the cluster tests.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { freePort } from "./free-port.mjs";
import { exitWithError } from "./run.mjs";

/** Debian keeps PostgreSQL's programs off the PATH, in a folder for each version. */
const DEBIAN = "/usr/lib/postgresql";
const INSTALL = "On Debian or Ubuntu: apt install postgresql redis-server. On macOS: brew install postgresql redis.";

function find(program) {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const folders = [...process.env.PATH.split(delimiter), ...versions.map((version) => join(DEBIAN, version, "bin"))];
  const path = folders.map((folder) => join(folder, program)).find(existsSync);
  return (
    path ?? exitWithError(`The cluster tests need PostgreSQL and Redis, and “${program}” was not found. ${INSTALL}`)
  );
}

/** Returns the user to run PostgreSQL as when this script is root, because PostgreSQL refuses to run as root. */
function nonRootUser() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag, name) => Number(spawnSync("id", [flag, name], { encoding: "utf8" }).stdout);
  const name = id("-u", "postgres") ? "postgres" : "nobody";
  return { uid: id("-u", name), gid: id("-g", name) };
}

/** Wraps a server program that runs in a temporary folder. It can be stopped and started again, until it is removed. */
function service({ url, folder, program, args, user, ready, signal }) {
  let child;
  return {
    url,
    start() {
      child = spawn(program, args, { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } });
      let output = "";
      return new Promise((resolve, reject) => {
        const onOutput = (text) => {
          output = (output + text).slice(-4000);
          if (output.includes(ready)) resolve();
        };
        child.stdout.on("data", onOutput);
        child.stderr.on("data", onOutput);
        child.on("error", reject).on("close", () => reject(new Error(`${program} did not start:\n${output}`)));
      });
    },
    async stop() {
      if (child?.kill(signal)) await once(child, "exit");
    },
    async remove() {
      await this.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

function postgres(initdb, program, port) {
  const user = nonRootUser();
  const folder = mkdtempSync(join(tmpdir(), "quadrille-postgres-"));
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const flags = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"];
  const made = spawnSync(initdb, [...flags, folder], { ...user, cwd: folder, encoding: "utf8" });
  if (made.status !== 0) {
    rmSync(folder, { recursive: true, force: true });
    exitWithError(`initdb failed: ${made.error?.message ?? made.stderr}`);
  }
  // Any role but the administrator needs its password, as on a real host.
  writeFileSync(
    join(folder, "pg_hba.conf"),
    "host all postgres 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n",
  );
  return service({
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    folder,
    program,
    args: ["-D", folder, "-h", "127.0.0.1", "-p", String(port), "-k", ""],
    user,
    ready: "ready to accept connections",
    // SIGQUIT acts like a crash: PostgreSQL then restarts from its write-ahead log.
    signal: "SIGQUIT",
  });
}

function redis(program, port) {
  return service({
    url: `redis://127.0.0.1:${port}`,
    folder: mkdtempSync(join(tmpdir(), "quadrille-redis-")),
    program,
    // Redis saves nothing, so it restarts empty.
    args: ["--bind", "127.0.0.1", "--port", String(port), "--save", ""],
    ready: "Ready to accept connections",
    signal: "SIGKILL",
  });
}

/** Creates a PostgreSQL and a Redis on free loopback ports, without starting them. */
export async function makeServices() {
  const [initdb, postgresProgram, redisProgram] = ["initdb", "postgres", "redis-server"].map(find);
  return {
    postgres: postgres(initdb, postgresProgram, await freePort()),
    redis: redis(redisProgram, await freePort()),
  };
}
