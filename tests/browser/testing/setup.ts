// Helpers that start a match without clicking through its setup page, by storing the setup in the preferences.
import type { Page } from "@playwright/test";

/** Opens the home page, then a new match. A player has a `name`, and a `bot` level unless it is a person. */
export async function startMatch(page: Page, game: string, players: object[], options = {}) {
  await page.goto("./");
  await page.evaluate((preferences) => localStorage.setItem("quadrille.preferences", JSON.stringify(preferences)), {
    [`setup.${game}`]: { options, players },
  });
  // The page reads its preferences again when another tab changes them, which is cheaper than a reload.
  await page.evaluate(() => dispatchEvent(new StorageEvent("storage", { key: "quadrille.preferences" })));
  await page.goto(`./#/${game}/new`);
  await page.locator(".stage").waitFor();
}

/** Opens a new match with no bots. */
export function startWithPeople(page: Page, game: string, names: string[], options = {}) {
  const players = names.map((name) => ({ name }));
  return startMatch(page, game, players, options);
}
