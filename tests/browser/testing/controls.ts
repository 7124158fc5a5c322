import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./fixtures.ts";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
/** The first button of an end screen. */
export const playAgainButton = (page: Page) => button(page, /^(Rematch|Play again)$/);
export const link = (page: Page | Locator, name: string) => page.getByRole("link", { name, exact: true });

/** Runs the page's clock ahead until something shows, so that no bot's pause is waited for. It needs `page.clock.install`. */
export async function fastForwardUntil(page: Page, target: Locator) {
  const advance = async () => {
    await page.clock.fastForward(3000);
    return target.count();
  };
  await expect.poll(advance, { intervals: [0] }).toBeGreaterThan(0);
}

export const isTouch = () => test.info().project.use.hasTouch === true;

/** A tap on a phone, a click on a laptop. */
export const press = (target: Locator) => (isTouch() ? target.tap() : target.click());
