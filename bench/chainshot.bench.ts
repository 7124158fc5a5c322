import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dealRandom } from "../src/games/chainshot/rules/deal.ts";
import { makeRows } from "../src/games/chainshot/rules/rows.ts";
import { Chance, seedFromText, streamOf } from "../src/kernel/random.ts";
import { withSite } from "./site.ts";
import { percentile, round } from "./statistics.ts";

// Measures Chain Shot: the solver's scores, each bot's scores, and how quick and how good the hint is in the browser. POSITIONS names
// a folder of position files; without it, ten random boards are used.
const SECONDS = process.env.QUADRILLE_SECONDS ?? "5";
const GAMES = "30";
const HINTS = 10;
const FOLLOWED_BOARDS = 5;
const THINK_MS = 1000;

const json = (...args) => JSON.parse(execFileSync(process.execPath, ["dist/node/quadrille.js", ...args, "--json"]));

const dealt = mkdtempSync(join(tmpdir(), "quadrille-"));
const chance = new Chance(streamOf(seedFromText("bench"), "tiles"));
for (let board = 0; board < 10; board++) {
  const position = dealRandom({ width: 15, height: 15, colours: 5 }, chance);
  writeFileSync(join(dealt, `${board}.txt`), makeRows(position, 15, 15).join("\n"));
}
const folder = process.env.POSITIONS ?? dealt;
const scores = readdirSync(folder)
  .sort()
  .map((name) => json("chainshot", "solve", join(folder, name), "--seconds", SECONDS).score);
rmSync(dealt, { recursive: true });
console.log(
  `The solver at ${SECONDS} s a position: ${scores.join(" + ")} = ${scores.reduce((sum, score) => sum + score)}`,
);

for (const level of ["easy", "medium", "expert"]) {
  const { means, wins } = json("arena", "chainshot", "--bots", level, "--games", GAMES, "--seed", "bench");
  console.log(`${level}: ${round(means.score[0])} points, and ${wins[0]} of ${GAMES} boards cleared`);
}

/**
 * Runs in the page. Measures the time from the key press until the hint's ring appears, and the longest frame
 * meanwhile.
 */
async function timeHint() {
  const start = performance.now();
  let [last, longest] = [start, 0];
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "h", bubbles: true }));
  while (!document.querySelector(".chainshot-ring")) {
    await new Promise(requestAnimationFrame);
    document.querySelector("dialog[open] .button.primary")?.click();
    [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
  }
  return { ms: last - start, longest };
}

await withSite(async (page, url) => {
  const hints = [];
  for (let hint = 0; hint < HINTS; hint++) {
    await page.goto("about:blank");
    await page.goto(`${url}#/chainshot/new`);
    await page.getByRole("grid").waitFor();
    hints.push(await page.evaluate(timeHint));
  }
  const times = hints.map(({ ms }) => ms);
  console.log(
    `A hint on a full board: median ${round(percentile(times, 0.5))} ms, slowest ${round(Math.max(...times))} ms`,
  );
  console.log(`The longest frame meanwhile: ${round(Math.max(...hints.map(({ longest }) => longest)))} ms`);
});

/** Runs in the page. Asks for a hint at every move, thinks for `thinkMs`, and plays it. Returns the first hint's prompt. */
async function followHints(thinkMs) {
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const find = (selector) => document.querySelector(selector);
  let firstPrompt = "";
  while (find('[aria-label*="group of"]')) {
    while (!find(".chainshot-ring")) {
      (find("dialog[open] .button.primary") ?? find('.hint-button[aria-pressed="false"]'))?.click();
      await wait(50);
    }
    firstPrompt ||= find(".prompt h2").textContent;
    await wait(thinkMs);
    find('[role=gridcell][tabindex="0"]').click();
    await wait(20);
  }
  return firstPrompt;
}

await withSite(async (page, url) => {
  const numberIn = (text) => text.replace(/\D/g, "");
  for (let board = 0; board < FOLLOWED_BOARDS; board++) {
    await page.goto(`${url}#/chainshot/new`);
    await page.getByRole("grid").waitFor();
    const first = numberIn(await page.evaluate(followHints, THINK_MS));
    const expert = await page.locator(".end-par > dl > :nth-child(2) dd", { hasText: "points" }).textContent();
    const score = await page.locator(".end-scores b").textContent();
    console.log(
      `Following every hint: ${numberIn(score)} points; the first hint's line: ${first}; expert: ${numberIn(expert)}`,
    );
  }
});
