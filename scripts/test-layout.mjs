// `npm run test:layout [ENGINE…]`: builds the product, and checks the layout of every screen in each browser engine.
import { bundleCommand, bundleSite } from "./steps/bundle.mjs";
import { ensureBrowser } from "./steps/find-browser.mjs";
import { prepare } from "./steps/prepare.mjs";
import { binOf, exitWithError, runNode, succeeds } from "./steps/run.mjs";

/** For each engine, the programs that must be on the PATH. */
const PROGRAMS = { chromium: [], webkit: ["WebKitWebDriver", "xvfb-run"], firefox: ["geckodriver"] };

const all = Object.keys(PROGRAMS);
const selected = process.argv.length > 2 ? process.argv.slice(2) : all;
for (const engine of selected) {
  if (!all.includes(engine)) exitWithError(`There is no engine “${engine}”. Choose from: ${all.join(", ")}.`);
  const missing = PROGRAMS[engine].find((program) => !succeeds("which", [program], { stdio: "ignore" }));
  if (missing) exitWithError(`The tests in ${engine} need the program ${missing}. CONTRIBUTING.md says how to get it.`);
}

await prepare();
await bundleCommand();
await bundleSite();
await ensureBrowser();
const projects = selected.map((engine) => `--project=layout-${engine}`);
runNode("The layout check", [binOf("@playwright/test", "playwright"), "test", ...projects], { stdio: "inherit" });
