// Locators and actions with which browser tests play Chain Shot.
import type { Page } from "@playwright/test";
import { isTouch, link, press } from "./controls.ts";
import { expect } from "./fixtures.ts";

// These are CSS locators, because `getByRole` computes the name of each of the board's 225 cells at every use.
export const groups = (page: Page) => page.locator('[role=gridcell][aria-label*="group of"]');
export const cell = (page: Page, name: string) => page.locator(`[role=gridcell][aria-label^="${name},"]`);
export const prompt = (page: Page) => page.locator(".prompt h2");

/** Removes the group of a tile. On a phone, the first tap only previews it. */
export async function removeGroup(target) {
  await press(target);
  if (isTouch()) await press(target);
}

/** Removes the first group until none is left. A scripted click counts as a key press, so it needs no second tap. */
export async function playToEnd(page: Page) {
  await expect(groups(page).first()).toBeVisible();
  await page.evaluate(async () => {
    const next = () => document.querySelector<HTMLElement>('[aria-label*="group of"]');
    const countEmpty = () => document.querySelectorAll('[aria-label*="empty"]').length;
    for (let moves = 1; next(); moves++) {
      const before = countEmpty();
      next().click();
      // Preact renders a click in a microtask. Painting is costly, so a frame passes only if the board has not changed,
      // and after every fifth move.
      await Promise.resolve();
      if (countEmpty() === before || moves % 5 === 0) await new Promise(requestAnimationFrame);
    }
  });
  await expect(link(page, "Replay")).toBeVisible();
}
