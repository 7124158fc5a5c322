// `npm run bench [NAME…]`: builds the product, then runs the benchmarks of the `bench` folder.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { bundleCommand, bundleSite } from "./steps/bundle.mjs";
import { ensureBrowser, findBrowser } from "./steps/find-browser.mjs";
import { install, prepare } from "./steps/prepare.mjs";
import { exitWithError, log, root, runNode } from "./steps/run.mjs";
import { leaveOut } from "./vite/leave-out.mjs";

const SUFFIX = ".bench.ts";
const all = readdirSync(join(root, "bench")).flatMap((file) =>
  file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : [],
);
const selected = process.argv.length > 2 ? process.argv.slice(2) : all;
for (const name of selected)
  if (!all.includes(name)) exitWithError(`There is no benchmark “${name}”. Choose from: ${all.join(", ")}.`);

await prepare();
if (selected.includes("server") || selected.includes("words")) await install("bench");
await bundleCommand();
await bundleSite();
await ensureBrowser();
const { build } = await import("vite");
const env = { ...process.env, QUADRILLE_BROWSER: await findBrowser() };
log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of selected) {
  // Bundled like the product, so that it measures the code that ships.
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    plugins: [leaveOut("screens")],
    build: {
      ssr: `bench/${name}${SUFFIX}`,
      outDir: "bench/dist",
      assetsDir: "",
      target: "node20.19",
      // As in `vite.node.config.mjs`.
      rolldownOptions: { output: { topLevelVar: false } },
    },
  });
  log(`\n── ${name} ──`);
  runNode(`The benchmark ${name}`, [`bench/dist/${name}.bench.js`], { env, stdio: "inherit" });
}
