// Locators and actions with which browser tests play SameGame.
import type { Page } from "@playwright/test";
import { parseStack } from "../../../src/games/panels/rules/engine/diagram.ts";
import { step } from "../../../src/games/panels/rules/engine/step.ts";
import { swap } from "../../../src/games/panels/rules/engine/swap.ts";
import { button, isTouch, playAgainButton, press } from "./controls.ts";
import { expect } from "./fixtures.ts";

export const sideOf = (page: Page, seat = 0) => page.locator(".panels-side").nth(seat);
export const scoreOf = (page: Page, seat = 0) => sideOf(page, seat).locator(".panels-score b");

/** Returns a text diagram of the stack as the referee last saw it. */
export const diagramOf = async (page: Page, seat = 0) =>
  (await sideOf(page, seat).getAttribute("data-stack")).replaceAll("/", "\n");

export async function chooseSeats(page: Page, seats: number) {
  await page.goto("./#/panels/custom");
  await page.getByRole("radio", { name: seats === 1 ? "Endless" : "Versus" }).check();
  if (seats > 1) await page.getByRole("radio", { name: "Person" }).last().check();
}

/** From the setup page, starts a match and waits until its tips and its countdown are past. */
export async function startPlaying(page: Page) {
  await press(button(page, "Play"));
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
  await press(button(page, "Play"));
  await expect(page.getByRole("heading", { name: "Line up three of a colour" })).toBeVisible();
}

/** Finds a swap that clears panels. Returns its row from the bottom, and its left column. */
export async function findClear(page: Page, seat = 0) {
  const diagram = await diagramOf(page, seat);
  for (let cell = 0; cell < 72; cell++) {
    const stack = parseStack(diagram);
    if (cell % 6 === 5 || !stack.cells[cell] || !swap(stack, cell)) continue;
    for (let frame = 0; frame < 40; frame++) step(stack, 0);
    if (stack.score > 0) return { row: Math.floor(cell / 6), column: cell % 6 };
  }
  throw new Error(`No swap clears anything in\n${diagram}`);
}

/** Drags a panel one cell to the right. It aims high in the cell, which may have risen. */
export async function dragRight(page: Page, { row, column }, seat = 0) {
  const box = await sideOf(page, seat).locator("canvas").boundingBox();
  const cell = box.width / 6;
  const [x, y] = [box.x + (column + 0.5) * cell, box.y + box.height - (row + 0.96) * cell];
  if (isTouch()) {
    const device = await page.context().newCDPSession(page);
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + cell, y }] });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  } else {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + cell, y);
    await page.mouse.up();
  }
}

/** Raises one stack until the end screen: with its button on a phone, with its key on a laptop. */
export async function topOut(page: Page, seat = 0) {
  const raise = isTouch() && (await sideOf(page, seat).getByRole("button", { name: "Raise" }).boundingBox());
  const over = page.getByRole("heading", { name: "The match is over" }).or(playAgainButton(page));
  // The last row cannot be raised by hand, so the page's clock is made four times as fast.
  await page.evaluate(() => {
    const [now, from] = [performance.now.bind(performance), performance.now()];
    performance.now = () => from + 4 * (now() - from);
  });
  const raiseAndCheck = async () => {
    if (raise) await page.touchscreen.tap(raise.x + raise.width / 2, raise.y + raise.height / 2);
    else await page.keyboard.press(seat === 0 ? "KeyR" : "ShiftRight");
    return over.isVisible();
  };
  await expect.poll(raiseAndCheck, { intervals: [100], timeout: 120_000 }).toBe(true);
  await expect(playAgainButton(page)).toBeVisible();
}

/** Stops the game's clock during a slow action, such as an axe run, so that the stack does not reach the top. */
export async function withFrozenTime(page, action) {
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await action();
  await page.evaluate(() => delete performance.now);
}
