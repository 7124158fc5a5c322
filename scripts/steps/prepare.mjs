// The first step of every npm script: checks Node's version, installs the packages and generates the games' data.
import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { exitWithError, log, root, runNode } from "./run.mjs";
import { filesUnder, whenChanged } from "./when-changed.mjs";

function checkNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  const supported = major === 20 ? minor >= 19 : major > 22 || (major === 22 && minor >= 12);
  if (!supported) exitWithError(`Quadrille needs Node 20 (from 20.19), or 22.12 or later, not ${process.version}.`);
}

const whenLockChanged = (folder, work) =>
  whenChanged(join(folder, "node_modules/.fingerprint"), [posix.join(folder, "package-lock.json")], work);

/** Records that the installed packages match the lock file, so that they are not installed again. */
export const markPackagesInstalled = () => whenLockChanged(".", () => {});

/** Installs the packages of the project, or of one of its folders, if its lock file has changed. */
export function install(folder = ".") {
  return whenLockChanged(folder, () => {
    const npm = process.env.npm_execpath ?? exitWithError("Run this through npm, as in: npm start");
    log("Installing the packages…");
    runNode("npm ci", [npm, "ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"], {
      cwd: join(root, folder),
      // These keep `npm ci` from starting a whole build, and from inheriting the flag of `npm pack --dry-run`.
      env: { ...process.env, QUADRILLE_INSTALLING: "1", npm_config_dry_run: "false", npm_config_global: "false" },
    });
  });
}

/** Runs each game's `generate.mjs`, which writes into the `generated` folder beside it. */
async function generate() {
  for (const game of readdirSync(join(root, "src/games"))) {
    const folder = `src/games/${game}`;
    const script = `${folder}/generate.mjs`;
    if (!existsSync(join(root, script))) continue;
    const inputs = filesUnder(folder).filter((file) => /\.(mjs|txt)$/.test(file) && !file.includes("/generated/"));
    await whenChanged(`${folder}/generated/.fingerprint`, [...inputs, "package-lock.json"], () => {
      log(`Generating the data of ${game}…`);
      runNode(script, [script]);
    });
  }
}

/** Does everything that the source needs before it can be built, checked or tested. */
export async function prepare() {
  checkNode();
  await install();
  await generate();
}
