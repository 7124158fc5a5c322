// Locators and actions with which browser tests play Hidden Words.
import type { Page } from "@playwright/test";
import { fold } from "../../../src/games/words/rules/letters.ts";
import { loadLexicon } from "../../../src/games/words/rules/lexicon.ts";
import { solve } from "../../../src/games/words/rules/solver.ts";
import { trace } from "../../../src/games/words/rules/tray.ts";
import { button, isTouch, press } from "./controls.ts";
import { expect } from "./fixtures.ts";

export const dice = (page: Page) => page.getByRole("grid", { name: "Dice" }).getByRole("gridcell");
export const wordField = (page: Page) => page.getByRole("textbox", { name: "Your word" });
export const foundWords = (page: Page) => page.getByRole("list", { name: "Words found" }).locator("[lang]");

/** Opens the setup page and chooses one turn for each player. */
export async function chooseShortMatch(page: Page) {
  await page.goto("./#/words/custom");
  await press(button(page, "Turns: less"));
  await press(button(page, "Turns: less"));
  await expect(page.getByRole("status", { name: "Turns" })).toHaveText("2");
}

/** Returns the words on the dice, longest first, each with its path. */
export async function readTray(page: Page, language = "en") {
  const names = await dice(page).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const tray = names.map((name) => name.split(", ")[1].toLowerCase());
  return solve(tray, await loadLexicon(language))
    .map(({ spelling }) => ({ spelling, path: trace(tray, fold(spelling)) }))
    .sort((a, b) => b.path.length - a.path.length);
}

export async function rollDice(page: Page, language = "en") {
  await press(button(page, "Roll the dice"));
  await expect(wordField(page)).toBeVisible();
  return readTray(page, language);
}

export async function typeWord(page: Page, word: string) {
  await page.keyboard.type(word);
  await page.keyboard.press("Enter");
}

async function centresOf(page: Page, path: readonly number[]) {
  const boxes = await dice(page).evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
  return path.map((cell) => boxes[cell]).map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

/** Taps the dice of a path, with no pause between taps. */
export async function tapDice(page: Page, path: readonly number[]) {
  for (const { x, y } of await centresOf(page, path))
    await (isTouch() ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}

export async function dragDice(page: Page, path: readonly number[]) {
  const [first, ...rest] = await centresOf(page, path);
  if (isTouch()) {
    const device = await page.context().newCDPSession(page);
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
    for (const point of rest)
      await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return;
  }
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 4 });
  await page.mouse.up();
}

export async function endTurn(page: Page) {
  await press(button(page, "End turn"));
  if (isTouch()) await press(button(page, "Sure?"));
}

/** Ends the person's turn in a short match, and skips the bot's turn to reach the end screen. */
export async function finishMatch(page: Page) {
  await endTurn(page);
  await press(button(page, "Skip ahead"));
  await expect(button(page, "Rematch")).toBeVisible();
}
