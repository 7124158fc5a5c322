import { ensureBrowser } from "./steps/browser.mjs";
import { bundleCommand, bundleSite } from "./steps/bundle.mjs";
import { checkLayers } from "./steps/layers.mjs";
import { prepare } from "./steps/prepare.mjs";
import { attempt, binOf, report, stop } from "./steps/run.mjs";

const passes = (script, ...args) => attempt(process.execPath, [script, ...args], { stdio: "inherit" });

const CHECKS = {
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

const all = Object.keys(CHECKS);
const asked = process.argv.length > 2 ? process.argv.slice(2) : all;
for (const name of asked) if (!all.includes(name)) stop(`There is no check “${name}”. Choose from: ${all.join(", ")}.`);

// Installing the package is mostly a wait for npm, so it runs beside the unit tests when both are asked for.
const together = asked.includes("unit") && asked.includes("package");

await prepare();
const failed = [];
for (const name of asked.filter((name) => !together || name !== "package")) {
  report(`\n── ${name} ──`);
  if (!(await CHECKS[name]())) failed.push(together && name === "unit" ? "unit package" : name);
}
if (failed.length > 0) stop(`\nFailed: ${failed.join(", ")}. To run again: npm test -- ${failed.join(" ")}`);
report(`\nPassed: ${asked.join(", ")}.`);
