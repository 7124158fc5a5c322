// Measures SameGame in a real browser: the delay from a key to its effect, script time per frame, and heap growth.

import { withSite } from "./site.ts";
import { percentile, round } from "./statistics.ts";

/** The minutes of play over which the heap is watched. The page's clock runs four times as fast. */
const MINUTES = Number(process.env.QUADRILLE_MINUTES ?? 10);
const MINUTES_PER_SAMPLE = 2;
const TRACED_MS = 25_000;
const PRESSES = 12;
const SCRIPT = new Set(["FunctionCall", "RunMicrotasks", "EvaluateScript"]);

/** The main thread's processor time in scripts, from each animation frame to the next. */
function scriptPerFrame(events) {
  const { pid, tid } = events.find(({ name }) => name === "FireAnimationFrame");
  const own = events.filter((event) => event.pid === pid && event.tid === tid).sort((a, b) => a.ts - b.ts);
  const frames = [];
  let countedUntil = 0;
  for (const { name, ts, dur, tdur = 0, args } of own) {
    if (name === "TimeStamp" && args.data.message === "frame") frames.push(0);
    if (!SCRIPT.has(name) || !dur || ts < countedUntil || frames.length === 0) continue;
    frames[frames.length - 1] += tdur / 1000;
    countedUntil = ts + dur;
  }
  return frames;
}

/** Runs in the page. Counts the frames from each press of an arrow until the board looks different. */
async function framesToEffect(presses) {
  const canvas = document.querySelector(".panels-playfield.mine canvas");
  const counts = [];
  for (let press = 0; press < presses; press++) {
    await new Promise(requestAnimationFrame);
    const before = canvas.toDataURL();
    const key = { code: press % 2 ? "ArrowLeft" : "ArrowRight", bubbles: true };
    document.body.dispatchEvent(new KeyboardEvent("keydown", key));
    let frames = 0;
    do await new Promise(requestAnimationFrame);
    while (++frames < 30 && canvas.toDataURL() === before);
    document.body.dispatchEvent(new KeyboardEvent("keyup", key));
    counts.push(frames);
  }
  return counts;
}

await withSite(async (page, url) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  await page.goto(`${url}#/panels/custom`);
  await page.getByRole("radio", { name: "Versus" }).check();
  await page.getByRole("radio", { name: "5", exact: true }).check();
  await button("Play").click();
  await page.getByRole("heading", { name: "How to play" }).waitFor();
  await button("Play").click();
  await page.getByRole("heading", { name: "Line up three of a colour" }).waitFor();
  const counts = await page.evaluate(framesToEffect, PRESSES);
  console.log(`Frames from a key to its effect: median ${percentile(counts, 0.5)}, most ${Math.max(...counts)}`);

  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  await page.evaluate(async (ms) => {
    for (const end = performance.now() + ms; performance.now() < end; console.timeStamp("frame")) {
      await new Promise(requestAnimationFrame);
    }
  }, TRACED_MS);
  const times = scriptPerFrame(JSON.parse(await browser.stopTracing()).traceEvents);
  const [median, worst] = [0.5, 0.99].map((share) => round(percentile(times, share)));
  console.log(`Script a frame: median ${median} ms, 99th percentile ${worst} ms (${times.length} frames)`);

  const device = await page.context().newCDPSession(page);
  const heap = async () => {
    await device.send("HeapProfiler.collectGarbage");
    return round((await device.send("Runtime.getHeapUsage")).usedSize / 1e6);
  };
  await page.evaluate(() => {
    const [now, from] = [performance.now.bind(performance), performance.now()];
    performance.now = () => from + 4 * (now() - from);
  });
  const play = () =>
    page.evaluate(async (wanted) => {
      let [played, last] = [0, Number.POSITIVE_INFINITY];
      // The page's own clock counts the play, which is slower than asked on a busy machine.
      while (played < wanted) {
        await new Promise((later) => setTimeout(later, 100));
        const [minutes, rest] = document.querySelector(".panels-time")?.textContent.split(":") ?? [0, 0];
        const shown = 60 * minutes + Number(rest);
        played += Math.max(0, shown - last);
        last = shown;
        [...document.querySelectorAll("button")].find(({ textContent }) => /again|Rematch/.test(textContent))?.click();
      }
    }, 60 * MINUTES_PER_SAMPLE);
  const heaps = [await heap()];
  for (let minutes = 0; minutes < MINUTES; minutes += MINUTES_PER_SAMPLE) heaps.push(await play().then(heap));
  console.log(`Heap after collection, every ${MINUTES_PER_SAMPLE} minutes of play: ${heaps.join(", ")} MB`);
});
