// Browser tests that play SameGame to its end, alone and with two players on one device.
import { expectAccessible } from "./testing/assertions.ts";
import { button, isTouch, playAgainButton, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import {
  chooseSeats,
  diagramOf,
  dragRight,
  findClear,
  scoreOf,
  sideOf,
  startPlaying,
  topOut,
  withFrozenTime,
} from "./testing/panels.ts";

test("alone: a drag clears panels, a pause and a reload keep the stack, and the top ends it", async ({ page }) => {
  await chooseSeats(page, 1);
  await expectAccessible(page);
  await startPlaying(page);
  await withFrozenTime(page, async () => dragRight(page, await findClear(page)));
  await expect(scoreOf(page)).not.toHaveText("0");
  await withFrozenTime(page, () => expectAccessible(page));

  await page.keyboard.press("Escape");
  await expect(page.locator("canvas")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.locator("canvas")).toBeVisible();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(page.locator("canvas")).toBeHidden();
  const diagram = await diagramOf(page);
  await page.reload();
  await expect(button(page, "Resume")).toBeVisible();
  expect(await diagramOf(page)).toBe(diagram);
  await press(button(page, "Resume"));

  await topOut(page);
  await expect(page.getByText("The stack reached the top.")).toBeVisible();
  await expect(page.getByRole("row", { name: /Panels cleared/ })).toHaveText(/cleared[1-9]/);
  await expectAccessible(page);
});

test("two players have their own levels and controls, and the one who tops out loses", async ({ page }) => {
  await chooseSeats(page, 2);
  for (let level = 3; level > 1; level--) await press(button(page, "Player 1: less"));
  await startPlaying(page);
  await withFrozenTime(page, async () => {
    await expect(sideOf(page, 0)).toContainText("Level1");
    await expect(sideOf(page, 1)).toContainText("Level3");
    await expectAccessible(page);
    const clear = await findClear(page);
    if (isTouch()) return dragRight(page, clear);
    // The cursor starts on row 4 and column 2.
    const walk = (by, back, forth) => Array(Math.abs(by)).fill(by < 0 ? back : forth);
    const keys = [...walk(clear.row - 4, "KeyS", "KeyW"), ...walk(clear.column - 2, "KeyA", "KeyD"), "Space"];
    for (const key of keys) await page.keyboard.press(key);
  });
  await expect(scoreOf(page, 0)).not.toHaveText("0");
  await expect(scoreOf(page, 1)).toHaveText("0");

  await topOut(page, 1);
  await expect(page.getByRole("heading", { name: "Player 1 wins" })).toBeVisible();
  await expectAccessible(page);
  await press(playAgainButton(page));
  await expect(page.getByRole("heading", { name: "Line up three of a colour" })).toBeVisible();
});
