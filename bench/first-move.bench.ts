// Measures the time from opening the home page to the first move of each game's lesson, on a throttled phone and network.

import { games } from "../src/catalog/games.ts";
import { withSite } from "./site.ts";
import { percentile, round } from "./statistics.ts";

const RUNS = 5;
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const NETWORK = { offline: false, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
/** The round trip that is added, in milliseconds. Lighthouse's slow phone has 150. */
const LATENCY = 150;
const SLOWER = 4;
const SETTLING_MS = 1500;

/** Runs in the page from its first instant, so that the driver's round trips are not counted. */
function playFirstMove(id) {
  const find = (selector) => document.querySelector(selector);
  const frame = () => new Promise(requestAnimationFrame);
  window.firstMove = (async () => {
    while (!find(`a[href="#/${id}/next"]`)) await frame();
    // The page is painted between two frames.
    await frame();
    const home = performance.now();
    find(`a[href="#/${id}/next"]`).click();
    // The lesson frames what to press, until its first move is made.
    while (!find("[data-highlighted]")) await frame();
    while (find("[data-highlighted]")) {
      find("[data-highlighted]").click();
      await frame();
    }
    await frame();
    return { home, moved: performance.now() };
  })();
}

await withSite(async (first, url) => {
  for (const { id, rules } of games) {
    if ((await rules()).default.realTime) continue;
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await first
        .context()
        .browser()
        .newPage({ ...PHONE, locale: "en-GB", serviceWorkers: "block" });
      const device = await page.context().newCDPSession(page);
      await device.send("Network.enable");
      await device.send("Network.emulateNetworkConditions", { ...NETWORK, latency: LATENCY });
      await device.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
      await page.addInitScript(playFirstMove, id);
      // Chromium is busy with a new window for a second, on the same cores.
      await page.waitForTimeout(SETTLING_MS);
      await page.goto(url, { waitUntil: "commit" });
      runs.push(await page.evaluate(() => window.firstMove));
      await page.close();
    }
    const median = (name) =>
      round(
        percentile(
          runs.map((run) => run[name]),
          0.5,
        ),
      );
    console.log(`${id}: home page in ${median("home")} ms, first move at ${median("moved")} ms (medians of ${RUNS})`);
  }
});
