// A newcomer's first minutes in Hidden Words: the lesson, and the first step of the ladder.
import type { Page } from "@playwright/test";
import { expectStarsKept, highlighted, playFromHome, startFirstStep, takeLesson } from "./testing/first-steps.ts";
import { expect, test } from "./testing/fixtures.ts";
import { dragDice, endTurn, foundWords, rollDice } from "./testing/words.ts";

/** The taps of each step of the lesson: the roll, each word's dice and "Enter", and "End turn" with its confirmation. */
const TAPS = [1, 4, 4, 6, 8, 2];

/** Taps what the golden frame is round, without waiting for the frame to stop pulsing. */
async function tapHighlighted(page: Page) {
  await expect(highlighted(page)).toBeEnabled();
  await highlighted(page).tap({ force: true });
}

test("a newcomer takes the lesson, and passes the first step", { tag: "@phone" }, async ({ page }) => {
  await playFromHome(page, "Hidden Words");
  await takeLesson(page, TAPS.length, async (step) => {
    for (let tap = 0; tap < TAPS[step]; tap++) await tapHighlighted(page);
  });

  await startFirstStep(page);
  const words = await rollDice(page);
  for (const { path } of words.slice(-3)) await dragDice(page, path);
  await expect(foundWords(page)).toHaveCount(3);
  await endTurn(page);
  await expectStarsKept(page, "Hidden Words");
});
