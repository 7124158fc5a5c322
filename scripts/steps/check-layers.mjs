// Checks with dependency-cruiser that the imports obey the layer rules of `.dependency-cruiser.cjs`.
import { spawnSync } from "node:child_process";
import { binOf, log, root } from "./run.mjs";
import { filesUnder } from "./when-changed.mjs";

/** Also fails if a source file was missed: with a TypeScript version that it does not know, the tool sees none. */
export function checkLayers() {
  const args = [binOf("dependency-cruiser", "depcruise"), "src", "--output-type", "json"];
  const cruise = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (!cruise.stdout.startsWith("{")) {
    log(cruise.stderr + cruise.stdout);
    return false;
  }
  const { modules, summary } = JSON.parse(cruise.stdout);
  const seen = new Set(modules.map(({ source }) => source));
  const missed = filesUnder("src").filter((file) => /\.tsx?$/.test(file) && !seen.has(file));
  for (const file of missed) log(`dependency-cruiser did not see ${file}`);
  for (const { rule, from, to } of summary.violations) log(`${rule.name}: ${from} → ${to}`);
  log(`${seen.size} modules, ${summary.violations.length} violations`);
  return seen.size > 0 && missed.length === 0 && summary.violations.length === 0;
}
