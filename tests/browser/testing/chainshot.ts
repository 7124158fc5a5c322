// Locators and actions with which browser tests play Chain Shot.
import type { Page } from "@playwright/test";
import { isTouch, link, press } from "./controls.ts";
import { expect } from "./fixtures.ts";

export const groups = (page: Page) => page.getByRole("gridcell", { name: /group of/ });
export const cell = (page: Page, name: string) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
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
    for (; next(); await new Promise(requestAnimationFrame)) next().click();
  });
  await expect(link(page, "Replay")).toBeVisible();
}
