// Runs the Dockerfile's steps without Docker. Each stage is a temporary folder, and the machine stands for its base image.

import { cpSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathUnder, run, substitute, temporaryRoot, underRoot } from "./recipes.ts";

interface Stage {
  name?: string;
  root: string;
  /** How to run a program in it. */
  options: { cwd: string; env: NodeJS.ProcessEnv };
  user?: string;
  volume?: string;
  port?: number;
  healthCheck?: string[];
  command?: string[];
}

const linesOf = (file) =>
  readFileSync(file, "utf8")
    .replaceAll("\\\n", "")
    .split("\n")
    .filter((line) => line.trim() && !line.startsWith("#"));

/** A pattern covers a path and all that is under it, and the last one that matches decides. */
const IGNORE_RULES = linesOf(".dockerignore").map((line) => {
  const [, exception, pattern] = /^(!?)(.*)/.exec(line);
  if (/\*\*|[^\w*./-]/.test(pattern)) throw new Error(`This test does not know the pattern ${line}`);
  return { ignores: !exception, paths: new RegExp(`^${substitute(pattern, { ".": "\\.", "*": "[^/]*" })}(/|$)`) };
});

/** Copies what Docker would be sent of the checkout. */
function buildContext() {
  const context = join(temporaryRoot(), "context");
  const filter = (path) => !IGNORE_RULES.findLast(({ paths }) => paths.test(path))?.ignores;
  for (const name of readdirSync(".")) cpSync(name, join(context, name), { recursive: true, filter });
  return context;
}

/** A folder's contents go into the target. A file goes into it only if its name ends with a slash. */
function copy(source, target, cwd) {
  const into = target.endsWith("/") && !statSync(source).isDirectory();
  cpSync(source, resolve(cwd, target, into ? basename(source) : ""), { recursive: true, verbatimSymlinks: true });
}

/** Returns the last stage. `values` are substituted in the Dockerfile, and `beforeRun` gets the stage before each RUN. */
export async function runDockerfile(values, beforeRun) {
  const context = buildContext();
  const stages = new Map();
  // npm keeps its settings, such as its registry and its cache, but not what the test run has set.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(QUADRILLE_|VITEST|NODE_ENV$)/.test(name));
  let stage: Stage;
  const instructions = {
    FROM(text) {
      const [, name] = text.split(" AS ");
      const root = temporaryRoot();
      const env = { ...Object.fromEntries(inherited), PATH: pathUnder(root), npm_config_prefer_offline: "true" };
      stage = { name, root, options: { cwd: root, env } };
      stages.set(name, stage);
    },
    WORKDIR(text) {
      stage.options.cwd = resolve(stage.options.cwd, underRoot(stage.root, text));
      mkdirSync(stage.options.cwd, { recursive: true });
    },
    COPY(text) {
      const [, from, paths] = /^(?:--from=(\w+) )?(.*)/.exec(text);
      const sources = paths.split(" ");
      const target = underRoot(stage.root, sources.pop());
      for (const source of sources)
        copy(join(from ? stages.get(from).root : context, source), target, stage.options.cwd);
    },
    async RUN(text) {
      beforeRun(stage);
      await run("sh", ["-c", underRoot(stage.root, text)], stage.options);
    },
    ENV(text) {
      const pairs = underRoot(stage.root, text).split(" ");
      Object.assign(stage.options.env, Object.fromEntries(pairs.map((pair) => pair.split("="))));
    },
    USER: (text) => (stage.user = text),
    VOLUME: (text) => (stage.volume = underRoot(stage.root, text)),
    EXPOSE: (text) => (stage.port = Number(text)),
    HEALTHCHECK: (text) => (stage.healthCheck = JSON.parse(text.split(" CMD ")[1])),
    CMD: (text) => (stage.command = JSON.parse(text)),
  };
  for (const line of linesOf("Dockerfile")) {
    const [, name, text] = /^(\S+) (.*)/.exec(substitute(line, values));
    if (!(name in instructions)) throw new Error(`This test does not know the instruction ${name}`);
    await instructions[name](text);
  }
  return stage;
}
