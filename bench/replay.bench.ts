// Measures how long the replay page takes to jump to any position of a long SameGame match.

import { playLongMatch } from "../src/games/panels/testing/long-match.ts";
import { loadData, withSite } from "./site.ts";
import { printTimes } from "./statistics.ts";

const JUMPS = 100;
const { record } = playLongMatch(5 * 60);

await withSite(async (page, url) => {
  await loadData(page, url, record);
  await page.getByRole("link", { name: "Watch" }).click();
  await page.locator("canvas").nth(1).waitFor();
  const times = await page.evaluate(async (jumps) => {
    const slider = document.querySelector("input[type=range]");
    const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
    const times = [];
    for (let jump = 1; jump <= jumps; jump++) {
      const start = performance.now();
      set.call(slider, (jump * 997) % slider.max);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise(requestAnimationFrame);
      await new Promise((painted) => setTimeout(painted));
      times.push(performance.now() - start);
    }
    return times;
  }, JUMPS);
  printTimes(`A jump, painted, in five minutes of two-player SameGame (${record.entries.length} entries)`, times);
});
