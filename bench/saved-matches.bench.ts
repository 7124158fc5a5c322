// Measures how long the site takes to restore a backup of 5,000 matches, and to list them on the "My games" page.

import { readFileSync } from "node:fs";
import { loadData, withSite } from "./site.ts";
import { printTimes } from "./statistics.ts";

const MATCHES = 5000;
const RUNS = 7;

const records = ["naval", "island", "words", "panels"].map((game) =>
  JSON.parse(readFileSync(`tests/records/${game}-1.json`, "utf8")),
);
const matches = Array.from({ length: MATCHES }, (_, index) => ({
  clock: 0,
  touched: 1e12 + index * 1e6,
  record: { ...records[index % records.length], id: `match-${index}` },
}));

await withSite(async (page, url) => {
  const start = performance.now();
  await loadData(page, url, { backup: 1, preferences: {}, matches });
  await page.getByText("5,000 matches added").waitFor({ timeout: 600_000 });
  printTimes(`Restoring ${MATCHES} matches`, [performance.now() - start]);

  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await page.goto(url);
    await page.reload();
    await page.getByRole("article").first().waitFor();
    times.push(
      await page.evaluate(async () => {
        const clicked = performance.now();
        document.querySelector("a[href='#/games']").click();
        while (!document.querySelector(".saved-row")) await new Promise(requestAnimationFrame);
        await new Promise((painted) => setTimeout(painted));
        const first = performance.now() - clicked;
        while (!document.querySelector(".saved-filters b").textContent) await new Promise(requestAnimationFrame);
        return { first, whole: performance.now() - clicked };
      }),
    );
  }
  printTimes(
    "From a click on a fresh home page to the list of “My games”, painted",
    times.map(({ first }) => first),
  );
  printTimes(
    "…and to its count and filters over all the matches",
    times.map(({ whole }) => whole),
  );
});
