// A newcomer's first minutes of Sunken Island: the lesson of Keys, the ladder's first step, and the lesson of Cards.
import type { Page } from "@playwright/test";
import { fastForwardUntil, link, press } from "./testing/controls.ts";
import { expectStarsKept, highlighted, playFromHome, startFirstStep, takeLesson } from "./testing/first-steps.ts";
import { expect, test } from "./testing/fixtures.ts";
import { findWinningMoves, playKeysMove } from "./testing/island.ts";
import { storedEntries, storedMatches } from "./testing/storage.ts";

// The other tests of this game cover its motion and its sounds.
test.use({ reducedMotion: "reduce", playsSound: false });

/** Takes a lesson by pressing only what is framed. `presses` says how many presses each step's move takes. */
function followFrame(page: Page, presses: number[]) {
  return takeLesson(page, presses.length, async (step) => {
    for (let count = 0; count < presses[step]; count++) await press(highlighted(page));
    await fastForwardUntil(page, page.locator(".lesson-card.done"));
  });
}

test("a newcomer takes both lessons, and keeps the stars of the first step", { tag: "@phone" }, async ({ page }) => {
  await page.clock.install();
  await playFromHome(page, "Sunken Island");
  await followFrame(page, [1, 1, 1, 1, 2, 1]);

  await startFirstStep(page);
  // The match, with its seed, is stored from its first move.
  await playKeysMove(page, { type: "search" });
  await expect.poll(() => storedEntries(page)).toHaveLength(1);
  const [summary] = await storedMatches(page);
  for (const move of await findWinningMoves({ ...summary, entries: await storedEntries(page) }))
    await playKeysMove(page, move);
  await fastForwardUntil(page, link(page, "Next step"));
  await expectStarsKept(page, "Sunken Island");

  await page.goto("./#/island");
  await press(page.getByRole("link", { name: /^Learn more/ }));
  await followFrame(page, [2, 2, 1, 1, 1]);
  await expect(page).toHaveURL(/#\/island$/);
});
