// `npm test [STAGE…]`: runs every stage of the checks and tests, or only those named, and prints how long each took.
import { bundleCommand, bundleSite } from "./steps/bundle.mjs";
import { checkLayers } from "./steps/check-layers.mjs";
import { ensureBrowser } from "./steps/find-browser.mjs";
import { prepare } from "./steps/prepare.mjs";
import { binOf, exitWithError, log, succeeds } from "./steps/run.mjs";

const passes = (script, ...args) => succeeds(process.execPath, [script, ...args], { stdio: "inherit" });

/** Each stage returns whether it passed. */
const STAGES = {
  lint: () => passes(binOf("@biomejs/biome", "biome"), "check", "--error-on-warnings"),
  types: () => passes(binOf("typescript", "tsc")),
  layers: checkLayers,
  unused: () => passes(binOf("knip"), "--no-progress"),
  unit: () => passes(binOf("vitest"), "run", "--project", "!package"),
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
  if (!all.includes(name)) exitWithError(`There is no stage “${name}”. Choose from: ${all.join(", ")}.`);

/** Returns the name and the function of each stage to run. */
function planStages() {
  if (!selected.includes("unit") || !selected.includes("package")) return selected.map((name) => [name, STAGES[name]]);
  // Installing the package is partly a wait for npm, so it shares one Vitest run with the unit tests.
  const both = ["unit package", () => passes(binOf("vitest"), "run")];
  return selected.filter((name) => name !== "package").map((name) => (name === "unit" ? both : [name, STAGES[name]]));
}

function formatTime(name, milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  return `${name.padEnd(14)}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

await prepare();
const times = [formatTime("set-up", performance.now())];
const failed = [];
for (const [name, run] of planStages()) {
  log(`\n── ${name} ──`);
  const start = performance.now();
  const passed = await run();
  if (!passed) failed.push(name);
  times.push(formatTime(name, performance.now() - start) + (passed ? "" : "  failed"));
}
log(["\n── time (minutes:seconds) ──", ...times, formatTime("total", performance.now())].join("\n"));
if (failed.length > 0) exitWithError(`\nFailed: ${failed.join(", ")}. To run again: npm test -- ${failed.join(" ")}`);
log(`\nPassed: ${selected.join(", ")}.`);
