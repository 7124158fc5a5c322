import type { Locator, Page } from "@playwright/test";
import { isTouch } from "./player.ts";

export const MANNERS = ["once", "twice", "thrice", "key twice", "key held"] as const;
export type Manner = (typeof MANNERS)[number] | "burst";

const setDoubling = (page: Page, doubling: boolean) => page.evaluate((value) => (window.doubling = value), doubling);

/**
 * Presses a control with one aim, and repeats that at the same point or with the same key, whatever is there by then.
 * `between` runs after the first press.
 */
export async function fumble(target: Locator, manner: Manner = "twice", between = async () => {}, key = "Enter") {
  const page = target.page();
  const byKey = manner.startsWith("key");
  await (byKey ? target.focus() : target.scrollIntoViewIfNeeded());
  const { x, y, width, height } = await target.boundingBox();
  const point = [x + width / 2, y + height / 2] as const;
  const pressOnce = () => {
    if (byKey) return manner === "key held" ? page.keyboard.down(key) : page.keyboard.press(key);
    return isTouch() ? page.touchscreen.tap(...point) : page.mouse.click(...point);
  };
  await pressOnce();
  await between();
  await setDoubling(page, true);
  for (let left = { once: 0, thrice: 2, "key held": 8, burst: 8 }[manner] ?? 1; left > 0; left--) await pressOnce();
  await setDoubling(page, false);
  if (manner === "key held") await page.keyboard.up(key);
}

/** Starts a match of people alone, with these options. */
export async function startWithPeople(page: Page, game: string, names: string[], options = {}) {
  await page.goto("./");
  const setup = { options, players: names.map((name) => ({ name })) };
  await page.evaluate((preferences) => localStorage.setItem("quadrille.preferences", JSON.stringify(preferences)), {
    [`setup.${game}`]: setup,
  });
  await page.reload();
  await page.goto(`./#/${game}/new`);
  await page.locator(".stage").waitFor();
}
