// Runs the Dockerfile's steps, and then what the manual runs inside the container. No image is built.

import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, symlinkSync } from "node:fs";
import { userInfo } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { freePort } from "../../scripts/steps/free-port.mjs";
import { games } from "../../src/catalog/games.ts";
import { runDockerfile } from "./testing/dockerfile.ts";
import { comeBack, matchUnderWay, playToTheEnd, viewsOf } from "./testing/matches.ts";
import { recipes, run, start, underRoot } from "./testing/recipes.ts";

const BUILD_MS = 600_000;
const [runRecipe, backupRecipe] = recipes("With Docker", "sh");

/**
 * Lends the build stage what is slow to make: the checkout's packages, its word lists, and the library's types, which the
 * image leaves out. It uses them only if their fingerprints match. Each package has its own link, so that an install there
 * could not empty the checkout's folder.
 */
function lendBuildInputs({ name, options: { cwd } }) {
  if (name !== "build") return;
  mkdirSync(join(cwd, "node_modules"));
  for (const entry of readdirSync("node_modules").filter((entry) => entry === ".fingerprint" || !entry.startsWith(".")))
    symlinkSync(resolve("node_modules", entry), join(cwd, "node_modules", entry));
  for (const data of ["dist/types", ...games.map(({ id }) => `src/games/${id}/generated`)].filter(existsSync))
    cpSync(data, join(cwd, data), { recursive: true });
}

test("the Dockerfile's steps make a server that plays, stops cleanly, and is restored", {
  timeout: BUILD_MS,
}, async () => {
  const port = await freePort();
  const site = `http://127.0.0.1:${port}/`;
  const { uid, gid } = userInfo();
  const image = await runDockerfile(
    { "0.0.0.0": "127.0.0.1", 4444: port, "node:node": `${uid}:${gid}` },
    lendBuildInputs,
  );
  const { root, options, command, volume, healthCheck } = image;
  const checkHealth = () => run(healthCheck[0], healthCheck.slice(1), options);
  const runInside = (pattern) => run("sh", ["-c", underRoot(root, pattern.exec(backupRecipe)[1])], options);
  expect(image).toMatchObject({ user: "node", port });
  expect(volume).toBe(join(root, /--volume \w+:(\S+)/.exec(runRecipe)[1]));
  expect(existsSync(join(options.cwd, "node_modules/vite"))).toBe(false);

  const server = await start(command, options);
  await checkHealth();
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(site)).text());
  expect((await fetch(new URL(script, site))).status).toBe(200);
  const players = await matchUnderWay(site);
  const views = viewsOf(players);
  await runInside(/^docker exec quadrille (.*)/);
  await playToTheEnd(players);
  expect(await server.stop()).toBe(0);
  await expect(checkHealth()).rejects.toMatchObject({ code: 1 });

  // This stands for `docker cp`.
  renameSync(join(volume, "monday.db"), join(options.cwd, "monday.db"));
  await runInside(/--volumes-from quadrille quadrille (.*?)\ndocker start/s);
  await start(command, options);
  const back = await comeBack(players, site);
  expect(viewsOf(back)).toEqual(views);
  await playToTheEnd(back);
});
