// `npm test [STAGE…]`: runs every stage of the checks and tests, or only those named, and prints how long each took.
import { execFile } from "node:child_process";
import { bundleCommand, bundleSite } from "./steps/bundle.mjs";
import { ensureBrowser } from "./steps/find-browser.mjs";
import { prepare } from "./steps/prepare.mjs";
import { binOf, exitWithError, log, root, succeeds } from "./steps/run.mjs";

/** Each of these uses one core and prints little, so they run side by side. The values are Node's arguments. */
const STATIC_CHECKS = {
  lint: () => [binOf("@biomejs/biome", "biome"), "check", "--error-on-warnings"],
  types: () => [binOf("typescript", "tsc")],
  layers: () => ["scripts/steps/check-layers.mjs"],
  unused: () => [binOf("knip"), "--no-progress"],
};

const all = [...Object.keys(STATIC_CHECKS), "unit", "package", "browser"];
const selected = process.argv.length > 2 ? process.argv.slice(2) : all;
for (const name of selected)
  if (!all.includes(name)) exitWithError(`There is no stage “${name}”. Choose from: ${all.join(", ")}.`);

const times = [];
const failed = [];

/** Records a stage that has just ended. `start` is on the clock of `performance.now`. */
function record(name, start, passed = true) {
  const seconds = Math.round((performance.now() - start) / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  times.push(`${name.padEnd(14)}${time.padStart(5)}${passed ? "" : "  failed"}`);
  if (!passed) failed.push(name);
}

/** Runs a static check, and prints all its output when it ends. */
function runCheck(name) {
  const start = performance.now();
  return new Promise((resolve) => {
    execFile(process.execPath, STATIC_CHECKS[name](), { cwd: root, maxBuffer: 2 ** 28 }, (error, stdout, stderr) => {
      log(`\n── ${name} ──\n${stdout}${stderr}`.trimEnd());
      record(name, start, !error);
      resolve();
    });
  });
}

/** Runs a test runner, which prints as it goes. */
function runTests(name, args) {
  const start = performance.now();
  log(`\n── ${name} ──`);
  record(name, start, succeeds(process.execPath, args, { stdio: "inherit" }));
}

const [unit, pack, browser] = ["unit", "package", "browser"].map((name) => selected.includes(name));

await prepare();
if (unit || pack || browser) {
  await bundleCommand();
  await bundleSite();
}
if (browser) await ensureBrowser();
record("set-up", 0);

await Promise.all(selected.filter((name) => name in STATIC_CHECKS).map(runCheck));
// Installing the package is partly a wait for npm, so it shares one Vitest run with the unit tests.
if (unit && pack) runTests("unit package", [binOf("vitest"), "run"]);
else if (unit) runTests("unit", [binOf("vitest"), "run", "--project", "!package"]);
else if (pack) runTests("package", [binOf("vitest"), "run", "--project", "package"]);
// After a failure the long browser stage is left out, so that the cause is still in the last lines of the output.
if (browser && failed.length > 0) log("\n── browser: not run ──");
else if (browser)
  runTests("browser", [binOf("@playwright/test", "playwright"), "test", "--project", "phone", "laptop"]);
record("total", 0);

log(["\n── time (the static checks overlap) ──", ...times].join("\n"));
if (failed.length > 0) exitWithError(`\nFailed: ${failed.join(", ")}. To run again: npm test -- ${failed.join(" ")}`);
log(`\nPassed: ${selected.join(", ")}.`);
