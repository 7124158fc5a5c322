// Bundles the site and the command line with Vite, each only when its sources have changed.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { binOf, log, root, runNode } from "./run.mjs";
import { filesUnder, whenChanged } from "./when-changed.mjs";

const TEST_CODE = /\.test\.tsx?$|\/testing\//;
const BROWSER_CODE = /^src\/(app|ui)\/|\/screens\//;
const NODE_CODE = /^src\/(cli|server)\/|\/commands\//;
const TEXT_ASSET = /\.(html|js|css|json|svg|txt|webmanifest)$/;
/** Brotli's top quality, 11, takes ten times as long on a word list. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

function inputsWithout(otherCode, config) {
  return ["src", "scripts", "package.json", "package-lock.json", "tsconfig.json", config]
    .flatMap(filesUnder)
    .filter((file) => !TEST_CODE.test(file) && !otherCode.test(file));
}

function viteBuild(config) {
  // Under a test runner's own NODE_ENV, Vite would bundle the libraries' development builds.
  const env = { ...process.env, NODE_ENV: "production" };
  runNode("The build", [binOf("vite"), "build", "--config", config, "--logLevel", "warn"], { env });
}

async function precompress(file) {
  const path = join(root, file);
  const bytes = await readFile(path);
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }));
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, BROTLI));
}

export function bundleSite() {
  const config = "vite.config.mjs";
  return whenChanged("dist/site/.fingerprint", inputsWithout(NODE_CODE, config), async () => {
    log("Building the site…");
    viteBuild(config);
    const texts = filesUnder("dist/site").filter((file) => TEXT_ASSET.test(file));
    await Promise.all(texts.map(precompress));
  });
}

export function bundleCommand() {
  const config = "vite.node.config.mjs";
  return whenChanged("dist/node/.fingerprint", inputsWithout(BROWSER_CODE, config), () => {
    log("Building the command line…");
    viteBuild(config);
  });
}
