// Locators and actions with which browser tests play Naval Battle.
import { expect, type Page } from "@playwright/test";
import { cellsOf } from "../../../src/games/naval/rules/pieces.ts";
import { makeCellName } from "../../../src/kernel/grid.ts";
import { button, fastForwardUntil, isTouch, playAgainButton, press } from "./controls.ts";
import { startMatch } from "./setup.ts";
import { storedEntries } from "./storage.ts";

export const mainGrid = (page: Page) => page.locator(".naval-main").getByRole("grid");
export const cellOf = (page: Page, name: string) => page.locator(`.naval-main [role=gridcell][aria-label^="${name},"]`);
export const openCells = (page: Page) => page.locator('.naval-main [role=gridcell][aria-label*="open sea"]');

/** A 6×6 grid with one carrier, on which a match is short. */
export const SMALL_GRID = { size: 6, cruiser: 0, destroyer: 0, submarine: 0, torpedoBoat: 0 };

/** Opens a match against a bot on the small grid, with the page's clock installed. */
export async function startSmallBattle(page: Page, bot = "easy") {
  await page.clock.install();
  await startMatch(page, "naval", [{ name: "" }, { name: "", bot }], SMALL_GRID);
}

/** Opens the setup page and chooses the small grid, with the page's clock installed. */
export async function chooseSmallGrid(page: Page) {
  await page.clock.install();
  await page.goto("./#/naval/custom");
  await page.getByRole("radiogroup", { name: "Grid size" }).getByRole("radio", { name: "6" }).check();
  for (const ship of ["Cruiser", "Destroyer", "Submarine", "Torpedo boat"]) await press(button(page, `${ship}: less`));
}

export async function placeAtRandom(page: Page) {
  await press(button(page, "Random"));
  await press(button(page, "Start the battle"));
}

export async function fireAt(page: Page, name: string) {
  await press(cellOf(page, name));
  if (isTouch()) await press(cellOf(page, name));
}

/** Fires at the first open cell, turn after turn, until the match or `turns` runs out. */
export async function fireAtOpenCells(page: Page, turns: number) {
  const end = playAgainButton(page);
  const yourTurn = page.getByRole("heading", { name: /^Your turn/ });
  for (let turn = 0; turn < turns; turn++) {
    await fastForwardUntil(page, yourTurn.or(end));
    if (await end.isVisible()) return;
    const open = await openCells(page).first().getAttribute("aria-label");
    await fireAt(page, open.split(",")[0]);
  }
}

/**
 * Plays to the end screen by scripted clicks, for a test that is about what follows the match. It is several times
 * cheaper than `fireAtOpenCells`. Needs `page.clock.install()`.
 */
export async function finishQuickly(page: Page) {
  const fireAndWait = async () => {
    await page.clock.fastForward(3000);
    return page.evaluate(() => {
      if (document.querySelector(".prompt h2")?.textContent.startsWith("Your turn"))
        document.querySelector<HTMLElement>('.naval-main [aria-label*="open sea"]').click();
      return document.querySelector(".stage") === null;
    });
  };
  await mainGrid(page).waitFor();
  await expect.poll(fireAndWait, { intervals: [0], timeout: 120_000 }).toBe(true);
  await expect(playAgainButton(page)).toBeVisible();
}

/** Returns the names of the cells under the opponent's ships, which are read from the stored record. */
export async function enemyShipCells(page: Page, size: number) {
  const placing = async () =>
    (await storedEntries(page)).find(({ seat, move }) => seat === 1 && move?.type === "place");
  await expect.poll(placing).toBeDefined();
  const { ships } = (await placing()).move;
  return ships.flatMap((ship) => cellsOf(size, ship)).map((cell) => makeCellName(size, cell));
}
