// Helpers that press a control as a clumsy player does: with a double click, a burst of taps or a held key.
import type { Locator, Page } from "@playwright/test";
import { isTouch } from "./controls.ts";

export const PRESS_PATTERNS = ["once", "twice", "thrice", "key twice", "key held"] as const;
export type PressPattern = (typeof PRESS_PATTERNS)[number] | "burst";

const setQuickPresses = (page: Page, quickPresses: boolean) =>
  page.evaluate((value) => (window.quickPresses = value), quickPresses);

/**
 * Presses a control, then repeats the press at the same point or with the same key, whatever is there by then.
 * `between` runs after the first press.
 */
export async function pressRepeatedly(
  target: Locator,
  pattern: PressPattern = "twice",
  between = async () => {},
  key = "Enter",
) {
  const page = target.page();
  const byKey = pattern.startsWith("key");
  await (byKey ? target.focus() : target.scrollIntoViewIfNeeded());
  const { x, y, width, height } = await target.boundingBox();
  const point = [x + width / 2, y + height / 2] as const;
  const pressOnce = () => {
    if (byKey) return pattern === "key held" ? page.keyboard.down(key) : page.keyboard.press(key);
    return isTouch() ? page.touchscreen.tap(...point) : page.mouse.click(...point);
  };
  await pressOnce();
  await between();
  await setQuickPresses(page, true);
  for (let left = { once: 0, thrice: 2, "key held": 8, burst: 8 }[pattern] ?? 1; left > 0; left--) await pressOnce();
  await setQuickPresses(page, false);
  if (pattern === "key held") await page.keyboard.up(key);
}
