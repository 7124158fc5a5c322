import { bundleCommand, bundleSite } from "./steps/bundle.mjs";
import { checkLayers } from "./steps/check-layers.mjs";
import { ensureBrowser } from "./steps/find-browser.mjs";
import { prepare } from "./steps/prepare.mjs";
import { binOf, exitWithError, log, succeeds } from "./steps/run.mjs";

const passes = (script, ...args) => succeeds(process.execPath, [script, ...args], { stdio: "inherit" });

const STAGES = {
  lint: () => passes(binOf("@biomejs/biome", "biome"), "check", "--error-on-warnings"),
  types: () => passes(binOf("typescript", "tsc")),
  layers: checkLayers,
  unused: () => passes(binOf("knip"), "--no-progress"),
  unit: () => passes(binOf("vitest"), "run", ...(together ? [] : ["--project", "!package"])),
  package: () => passes(binOf("vitest"), "run", "--project", "package"),
  async browser() {
    await bundleCommand();
    await bundleSite();
    await ensureBrowser();
    return passes(binOf("@playwright/test", "playwright"), "test");
  },
};

const all = Object.keys(STAGES);
const selected = process.argv.length > 2 ? process.argv.slice(2) : all;
for (const name of selected)
  if (!all.includes(name)) exitWithError(`There is no check “${name}”. Choose from: ${all.join(", ")}.`);

// Installing the package is mostly a wait for npm, so it runs beside the unit tests when both are asked for.
const together = selected.includes("unit") && selected.includes("package");

await prepare();
const failed = [];
for (const name of selected.filter((name) => !together || name !== "package")) {
  log(`\n── ${name} ──`);
  if (!(await STAGES[name]())) failed.push(together && name === "unit" ? "unit package" : name);
}
if (failed.length > 0) exitWithError(`\nFailed: ${failed.join(", ")}. To run again: npm test -- ${failed.join(" ")}`);
log(`\nPassed: ${selected.join(", ")}.`);
