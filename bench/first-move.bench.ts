// Measures the time from opening the home page to a first move in each game, on a throttled phone and network.

import { games } from "../src/catalog/games.ts";
import { withSite } from "./site.ts";
import { percentile, round } from "./statistics.ts";

const RUNS = 3;
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const NETWORK = { offline: false, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
/** The round trip that is added, in milliseconds. Lighthouse's slow phone has 150. */
const LATENCIES = [0, 150];
const SLOWER = 4;

/** The buttons that make a first move, in turn. A game that is not named here is played on its grid. */
const BUTTONS = { naval: ["Random", "Start"], island: ["End"], words: ["Roll"] };

/** Runs in the page from its first instant, so that the driver's round trips are not counted. */
function playFirstMove({ id, buttons }) {
  const named = (name) => () =>
    [...document.querySelectorAll("main button:enabled")].find(({ textContent }) => textContent.startsWith(name));
  const steps = [
    () => document.querySelector(`a[href="#/${id}/new"]`),
    ...(buttons?.map(named) ?? [() => document.querySelector('[aria-label*="group of"]')]),
  ];
  const frame = () => new Promise(requestAnimationFrame);
  window.firstMove = (async () => {
    const times = [];
    for (const find of steps) {
      while (!find()) await frame();
      times.push(performance.now());
      find().click();
      await frame();
    }
    await frame();
    return { home: times[0], moved: performance.now() };
  })();
}

await withSite(async (first, url) => {
  for (const { id, rules, latency } of LATENCIES.flatMap((latency) => games.map((game) => ({ ...game, latency })))) {
    if ((await rules()).default.realTime) continue;
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await first
        .context()
        .browser()
        .newPage({ ...PHONE, locale: "en-GB", serviceWorkers: "block" });
      const device = await page.context().newCDPSession(page);
      await device.send("Network.enable");
      await device.send("Network.emulateNetworkConditions", { ...NETWORK, latency });
      await device.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
      await page.addInitScript(playFirstMove, { id, buttons: BUTTONS[id] });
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
    console.log(
      `${id}, ${latency} ms round trips: home page in ${median("home")} ms, first move at ${median("moved")} ms (medians of ${RUNS})`,
    );
  }
});
