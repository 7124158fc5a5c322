// Helpers that find and press buttons and links, on a phone or a laptop.
import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
/** The button of an end screen that starts the same match again. */
export const playAgainButton = (page: Page) => button(page, /^(Rematch|Play again|Try again)$/);
export const link = (page: Page | Locator, name: string) => page.getByRole("link", { name, exact: true });

/** Fast-forwards the page's clock until `target` appears, to skip the bots' pauses. Needs `page.clock.install()`. */
export async function fastForwardUntil(page: Page, target: Locator) {
  const advance = async () => {
    await page.clock.fastForward(3000);
    return target.count();
  };
  await expect.poll(advance, { intervals: [0] }).toBeGreaterThan(0);
}

export const isTouch = () => test.info().project.use.hasTouch === true;

/** Taps on a phone, and clicks on a laptop. */
export const press = (target: Locator) => (isTouch() ? target.tap() : target.click());
