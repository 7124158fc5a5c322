// Measures what each game's world costs: the frames that its busiest effect drops, the processor time of an idle match,
// and the size of its screens.

import { readdirSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { playBots } from "../src/catalog/bot-match.ts";
import { loadData, withSite } from "./site.ts";
import { percentile, round } from "./statistics.ts";

const SLOWER = 4;
const RUNS = 7;
const EFFECT_MS = 700;
const IDLE_SAMPLE_MS = 6000;
/** A little longer than the time after which a world's scenery stops. */
const UNTIL_STILL_MS = 11_000;
const DEVICES = {
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  laptop: { viewport: { width: 1440, height: 900 } },
};

/**
 * For each game: the bots that play its match, how busy the effect of an event is, and the buttons that lead from a new
 * match to a position in which the player is to move.
 */
const GAMES = {
  naval: {
    bots: ["expert", "expert"],
    weigh: ({ effects = [] }) => effects.length + (effects.some(({ type }) => type === "sunk") ? 10 : 0),
    buttons: ["Random", "Start"],
  },
  island: {
    bots: ["easy", "easy", "easy", "easy"],
    options: { rules: "cards" },
    weigh: ({ type }) => ({ sank: 3, flooded: 1 })[type] ?? 0,
    buttons: [],
  },
  words: { bots: ["expert"], options: { mode: "solo" }, weigh: ({ word = "" }) => word.length, buttons: ["Roll"] },
  panels: {
    bots: ["expert", "expert"],
    weigh: ({ type, length, width, height }) => ({ chain: 6 * length, block: width * height })[type] ?? 0,
    buttons: ["Play"],
    live: true,
  },
  chainshot: { bots: ["medium"], weigh: ({ group = [] }) => group.length, buttons: [] },
};

/** Runs in the page. Presses a key of the replay, and returns the time to the next picture. */
async function pressKey(key) {
  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  const pressedAt = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  // A frame's callback runs before it is painted, so the picture is on screen by the callback of the next one.
  await frame();
  await frame();
  performance.mark("effect");
  return performance.now() - pressedAt;
}

/**
 * Counts the frames of the `ms` after an effect's first picture, from Chromium's own report on each. A frame is dropped
 * if something that was moving missed it. Counting with `requestAnimationFrame` would add work to every frame, since
 * the page's thread otherwise leaves animations to the compositor.
 */
function countFrames(trace, ms) {
  const { ts: start, pid } = trace.find(({ name }) => name === "effect");
  const reports = trace
    .filter(({ name, ph, ts }) => name === "PipelineReporter" && ph === "b" && ts >= start && ts < start + 1000 * ms)
    .flatMap((event) => (event.pid === pid ? [event.args.frame_reporter] : []))
    .filter(({ state }) => state !== "STATE_NO_UPDATE_DESIRED");
  const count = (reports) => new Set(reports.map((report) => report.frame_sequence)).size;
  const isDropped = ({ state, affects_smoothness }) => state !== "STATE_PRESENTED_ALL" && affects_smoothness;
  return { frames: count(reports), dropped: count(reports.filter(isDropped)) };
}

async function measureEffect(page, url, game, { bots, options = {}, weigh, live }) {
  const match = await playBots({
    game,
    options,
    seed: "5".repeat(32),
    players: bots.map((bot) => ({ name: "", bot })),
  });
  const weightOf = ({ events }) => events.reduce((sum, event) => sum + weigh(event), 0);
  const busiest = match.logFor("all").reduce((best, line) => (weightOf(line) > weightOf(best) ? line : best));
  await loadData(page, url, match.record);
  const slider = page.locator(".replay-slider input");
  await slider.click();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  const browser = page.context().browser();
  const ms = live ? 3 * EFFECT_MS : EFFECT_MS;
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    await slider.fill(String(busiest.index));
    await slider.blur();
    await sleep(1200);
    await browser.startTracing(page, {
      categories: ["disabled-by-default-devtools.timeline.frame", "blink.user_timing"],
    });
    // A live game's effect unfolds over many entries, so the replay is played and not stepped.
    const delay = await page.evaluate(pressKey, live ? "k" : "l");
    await sleep(ms + 200);
    runs.push({ delay, ...countFrames(JSON.parse(await browser.stopTracing()).traceEvents, ms) });
    if (live) await page.keyboard.press("k");
  }
  const sum = (name) => runs.reduce((total, run) => total + run[name], 0);
  const delay = percentile(
    runs.map((run) => run.delay),
    0.5,
  );
  return `the busiest effect starts after ${round(delay)} ms and drops ${round((100 * sum("dropped")) / sum("frames"))}% of its ${Math.round(sum("frames") / RUNS)} frames`;
}

/** Returns the percentage of a core that `readSeconds` gains while the page is left alone. */
async function shareOfCore(readSeconds) {
  const [before, start] = [await readSeconds(), performance.now()];
  await sleep(IDLE_SAMPLE_MS);
  return round((100_000 * ((await readSeconds()) - before)) / (performance.now() - start));
}

async function measureIdle(page, url, game, { buttons, live }) {
  await page.goto(`${url}#/${game}/new`);
  await page.locator(".stage").waitFor();
  // A key press lets the music start, and closes the first tip.
  await page.keyboard.press("F9");
  for (const name of buttons) await page.locator(".stage button", { hasText: name }).click();
  // A live game is never idle while it runs.
  if (live) await page.getByRole("button", { name: "Pause" }).click();
  const browser = await page.context().browser().newBrowserCDPSession();
  const allProcesses = async () =>
    (await browser.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const device = await page.context().newCDPSession(page);
  await device.send("Performance.enable");
  const mainThread = async () =>
    (await device.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;

  await sleep(UNTIL_STILL_MS - IDLE_SAMPLE_MS - 2000);
  const moving = await shareOfCore(allProcesses);
  await sleep(2000);
  const still = await shareOfCore(allProcesses);
  // Chromium slows a page by spinning in its main thread, so the processes' own times mean nothing from here on.
  await device.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  await page.keyboard.press("F9");
  const slowed = await shareOfCore(mainThread);
  return `idle, the slowed page is busy ${slowed}% of the time; at full speed all the browser's processes use ${moving}% of a core, then ${still}% once the scenery is still`;
}

const only = process.env.QUADRILLE_GAMES?.split(",");
for (const [game, settings] of Object.entries(GAMES).filter(([game]) => only?.includes(game) ?? true)) {
  const files = readdirSync("dist/site/assets").filter(
    (file) => file.startsWith(`${game}-screens`) && file.endsWith(".gz"),
  );
  const bytes = files.reduce((sum, file) => sum + statSync(`dist/site/assets/${file}`).size, 0);
  console.log(`${game}: its screens, with their art and music, are ${round(bytes / 1000)} kB gzipped`);
  for (const [name, device] of Object.entries(DEVICES))
    await withSite(
      async (page, url) => console.log(`  ${name}: ${await measureEffect(page, url, game, settings)}`),
      device,
    );
  await withSite(
    async (page, url) => console.log(`  phone: ${await measureIdle(page, url, game, settings)}`),
    DEVICES.phone,
  );
}
