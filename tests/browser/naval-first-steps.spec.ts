// Takes an empty profile through Naval Battle's lesson and the first step of its ladder.
import ladder from "../../src/games/naval/ladder.ts";
import { fastForwardUntil, link, press } from "./testing/controls.ts";
import { expectStarsKept, highlighted, playFromHome, startFirstStep, takeLesson } from "./testing/first-steps.ts";
import { test } from "./testing/fixtures.ts";
import { enemyShipCells, fireAt, placeAtRandom } from "./testing/naval.ts";

test.use({ playsSound: false, reducedMotion: "reduce" });

test("a newcomer takes the lesson, wins the first step and keeps its stars", { tag: "@phone" }, async ({ page }) => {
  await page.clock.install();
  await playFromHome(page, "Naval Battle");
  await takeLesson(page, 7, async () => {
    // Every step takes two taps: Random and then Start, or twice on a cell.
    await press(highlighted(page));
    await press(highlighted(page));
    await fastForwardUntil(page, page.locator(".lesson-card.done"));
  });

  await startFirstStep(page);
  await placeAtRandom(page);
  // The player fires first and never misses, so the bot cannot win.
  for (const name of await enemyShipCells(page, ladder.steps[0].options.size)) {
    await fastForwardUntil(page, page.getByRole("heading", { name: /^Your turn/ }));
    await fireAt(page, name);
  }
  await fastForwardUntil(page, link(page, "Next step"));
  await expectStarsKept(page, "Naval Battle");
});
