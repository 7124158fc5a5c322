import { spawnSync } from "node:child_process";
import { binOf, report, root } from "./run.mjs";
import { filesUnder } from "./when-changed.mjs";

/** With a TypeScript that it does not know, dependency-cruiser sees no module and passes. */
export function checkLayers() {
  const args = [binOf("dependency-cruiser", "depcruise"), "src", "--output-type", "json"];
  const cruise = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (!cruise.stdout.startsWith("{")) {
    report(cruise.stderr + cruise.stdout);
    return false;
  }
  const { modules, summary } = JSON.parse(cruise.stdout);
  const seen = new Set(modules.map(({ source }) => source));
  const unseen = filesUnder("src").filter((file) => /\.tsx?$/.test(file) && !seen.has(file));
  for (const file of unseen) report(`dependency-cruiser did not see ${file}`);
  for (const { rule, from, to } of summary.violations) report(`${rule.name}: ${from} → ${to}`);
  report(`${seen.size} modules, ${summary.violations.length} violations`);
  return seen.size > 0 && unseen.length === 0 && summary.violations.length === 0;
}
