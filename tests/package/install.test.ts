// Installs the npm package into an empty project, from a tarball and from a git URL, and checks that its command,
// its library and its types work there.
import { execFile, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { games } from "../../src/catalog/games.ts";

const INSTALL_MS = 600_000;
const scratch = mkdtempSync(join(tmpdir(), "quadrille-package-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// A user's shell does not have the NODE_ENV that the test runner sets.
const { NODE_ENV, ...env } = process.env;
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;
const npm = (cwd, ...args) => run(cwd, "npm", ...args, "--no-audit", "--no-fund", "--prefer-offline");

async function tarball() {
  const [{ filename }] = JSON.parse(await npm(".", "pack", "--json", "--pack-destination", scratch));
  return join(scratch, filename);
}

/** Creates a git repository of the project's current files, committed or not, and returns its URL. */
async function gitUrl() {
  const folder = join(scratch, "repository");
  const files = await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter(existsSync)) cpSync(file, join(folder, file));
  // Generating the word lists again would take longer than the build. The copy is used only if its fingerprint matches.
  for (const data of games.map(({ id }) => `src/games/${id}/generated`).filter(existsSync))
    cpSync(data, join(folder, data), { recursive: true });
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "--force", "."], [...author, "commit", "-qm", "All"]])
    await run(folder, "git", ...args);
  return `git+${pathToFileURL(folder)}`;
}

const examplesIn = (page) => [...readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

/** The paths in the project that installs the package from one source. */
function projectFor(name) {
  const folder = join(scratch, name);
  const installed = join(folder, "node_modules/quadrille-games");
  return { folder, installed, command: join(folder, "node_modules/.bin/quadrille") };
}

/** Returns the hash of each installed file of the package, by its path. */
function hashFiles(installed) {
  const files = readdirSync(installed, { recursive: true }).filter(
    (file) => !file.startsWith("node_modules") && statSync(join(installed, file)).isFile(),
  );
  const hash = (file) =>
    createHash("sha256")
      .update(readFileSync(join(installed, file)))
      .digest("hex");
  return Object.fromEntries(files.map((file) => [file, hash(file)]));
}

beforeAll(async () => {
  const install = async (source) => {
    const { folder } = projectFor(source.name);
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    await npm(folder, "install", await source());
  };
  await Promise.all([tarball, gitUrl].map(install));
}, INSTALL_MS);

// This is why the tests of what the package does need to run on only one of the two.
test("a git URL installs the same files as a tarball, byte for byte, and no browser library", () => {
  expect(hashFiles(projectFor("gitUrl").installed)).toEqual(hashFiles(projectFor("tarball").installed));
  expect(existsSync(join(projectFor("gitUrl").folder, "node_modules/react"))).toBe(false);
});

test.each(["tarball", "gitUrl"])("the %s install serves the games", async (name) => {
  const { folder, command } = projectFor(name);
  const server = spawn(command, ["--port", "0", "--data", "data"], { cwd: folder, env });
  const closed = once(server, "close");
  try {
    const [url] = /http:\S+/.exec((await Promise.race([once(server.stdout, "data"), closed]))[0]);
    const page = await (await fetch(url)).text();
    const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(page)[1], url));
    expect([(await fetch(`${url}healthz`)).status, script.status]).toEqual([200, 200]);
  } finally {
    server.kill();
    await closed;
  }
});

describe("the installed package", () => {
  const { folder, installed, command } = projectFor("tarball");
  const json = async (...args) => JSON.parse(await run(folder, command, ...args, "--json"));
  const write = (name, content) => {
    writeFileSync(join(folder, name), content);
    return name;
  };

  test("holds the build and its licences, and no source, test or browser library", () => {
    const top = readdirSync(installed).filter((name) => name !== "node_modules");
    expect(top.sort()).toEqual(["CREDITS.md", "LICENSE", "README.fr.md", "README.md", "dist", "package.json"]);
    const files = readdirSync(join(installed, "dist"), { recursive: true });
    expect(
      files.filter((file) => /(?<!\.d)\.tsx?$|\.map$|test|fingerprint/.test(file.replace(/-[\w-]{8}\./, "."))),
    ).toEqual([]);
    expect(existsSync(join(folder, "node_modules/react"))).toBe(false);
    const licences = readFileSync(join(installed, "dist/site/licences/materials.txt"), "utf8");
    for (const name of [
      "Mozilla Public License",
      "SIL OPEN FONT LICENSE",
      "Attribution 3.0",
      "Kevin Atkinson",
      "Princeton University",
      "Zeke Sikelianos",
    ])
      expect(licences).toContain(name);
  });

  test.each(games)("plays $id in the arena, and replays it", async ({ id, modes }) => {
    const bots = modes[0].seats.map(() => "easy").join();
    expect(await json("arena", id, "--bots", bots, "--games", "1", "--records", id)).toMatchObject({
      game: id,
      games: 1,
    });
    const [record] = readdirSync(join(folder, id));
    expect((await json("replay", join(id, record))).outcome).toHaveProperty("winners");
  });

  test("runs each game's own commands", async () => {
    const board = "MERO/DAUJ/OPIG/CLAE";
    const puzzle = { "Puzzle Type": "moves", Moves: 1, Stack: "707700" };
    const puzzles = JSON.stringify({ Version: 2, "Puzzle Sets": [{ "Set Name": "Mine", Puzzles: [puzzle] }] });
    expect((await json("words", "solve", board)).words).toContainEqual(expect.objectContaining({ word: "ROUGE" }));
    expect(await run(folder, command, "words", "score", write("boards.txt", board), "--lang", "en")).toMatch(
      /^MERO\S+ \d+ \d+\n$/,
    );
    expect((await json("words", "dice", write("dice.csv", "B;A;J;O;Q;M\n".repeat(16)))).dice).toHaveLength(16);
    expect(await json("words", "dictionary", write("list.txt", "rouge vert x"))).toMatchObject({
      words: 2,
      skipped: 1,
    });
    expect((await json("panels", "solve", write("puzzles.json", puzzles))).puzzles).toMatchObject([
      { swaps: [[1, 1]] },
    ]);
    expect(await json("chainshot", "solve", write("board.txt", "RGR\nRGR"))).toMatchObject({
      score: 1004,
      cleared: true,
    });
  });

  test.each(["README.md", "docs/library.md"])("runs the examples of %s as printed", async (page) => {
    const examples = examplesIn(page);
    expect(examples.length).toBeGreaterThan(0);
    for (const code of examples) {
      const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`).join("");
      expect(await run(folder, process.execPath, write("example.js", code))).toBe(promised);
    }
  });

  test("has types for every entry, which need neither the DOM nor React", async () => {
    const lines = games.flatMap(({ id }) => [
      `import * as ${id} from "quadrille-games/${id}";`,
      `(await playMatch(${id}, ["easy"])).outcome?.winners satisfies readonly number[] | undefined;`,
      "// @ts-expect-error",
      `await playMatch(${id}, [{ create: () => ({ decide: (view) => ({ move: view.nothing }) }) }]);`,
    ]);
    write("typed.ts", ['import { playMatch } from "quadrille-games";', ...lines].join("\n"));
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023", "--lib", "es2023"];
    // Valibot's types use `Blob`, which Node's types supply in the absence of the DOM's.
    const types = ["--types", "node", "--typeRoots", resolve("node_modules/@types")];
    const tsc = run(
      folder,
      process.execPath,
      resolve("node_modules/typescript/bin/tsc"),
      ...flags,
      ...types,
      "typed.ts",
    );
    expect(await tsc.catch(({ stdout }) => stdout)).toBe("");
  });
});
