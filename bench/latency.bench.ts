// Measures how often an online SameGame match stalls to wait for the opponent, over a slow connection.

import { invite, takeSeat } from "../tests/browser/testing/online.ts";
import { startSlowLink } from "../tests/testing/slow-link.ts";
import { withSite } from "./site.ts";

const SECONDS = 20;
const PHONE = { viewport: { width: 390, height: 844 }, locale: "en-GB", serviceWorkers: "block" };

/** Counts the painted frames that say "Waiting for…", and reads the game's own clock at the end. */
function watch(page) {
  return page.evaluate(async (seconds) => {
    const prompt = document.querySelector(".panels-board .prompt");
    const counts = { frames: 0, waiting: 0 };
    for (const end = performance.now() + seconds * 1000; performance.now() < end; counts.frames++) {
      await new Promise(requestAnimationFrame);
      if (prompt.textContent.includes("Waiting for")) counts.waiting++;
    }
    return { ...counts, clock: prompt.querySelector("[role=timer]").textContent };
  }, SECONDS);
}

await withSite(async (ann, url) => {
  const slow = await startSlowLink(url);
  try {
    const bob = await ann.context().browser().newPage(PHONE);
    await ann.goto(`${slow.url}#/panels/custom`);
    await takeSeat(bob, "Bob", await invite(ann, "Ann"));
    await ann.locator(".panels-board").waitFor();
    for (const { frames, waiting, clock } of await Promise.all([ann, bob].map(watch)))
      console.log(
        `250 ms ± 50 ms round trips: waiting in ${waiting} of ${frames} painted frames, game clock at ${clock}`,
      );
  } finally {
    slow.stop();
  }
}, PHONE);
