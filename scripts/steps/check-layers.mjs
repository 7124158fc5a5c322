// Checks with dependency-cruiser that the imports obey the layer rules of `.dependency-cruiser.cjs`.
import { spawnSync } from "node:child_process";
import { binOf, exitWithError, log, root } from "./run.mjs";
import { filesUnder } from "./when-changed.mjs";

const args = [binOf("dependency-cruiser", "depcruise"), "src", "--output-type", "json"];
const cruise = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
if (!cruise.stdout.startsWith("{")) exitWithError(cruise.stderr + cruise.stdout);

const { modules, summary } = JSON.parse(cruise.stdout);
const seen = new Set(modules.map(({ source }) => source));
// With a TypeScript version that it does not know, dependency-cruiser sees no module, and would pass.
const missed = filesUnder("src").filter((file) => /\.tsx?$/.test(file) && !seen.has(file));
for (const file of missed) log(`dependency-cruiser did not see ${file}`);
for (const { rule, from, to } of summary.violations) log(`${rule.name}: ${from} → ${to}`);
log(`${seen.size} modules, ${summary.violations.length} violations`);
if (seen.size === 0 || missed.length > 0 || summary.violations.length > 0) process.exitCode = 1;
