// Browser tests of Naval Battle: placing ships, and playing against a bot or a second person on the same device.
import { expectAccessible } from "./testing/assertions.ts";
import { button, fastForwardUntil, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import {
  cellOf,
  chooseSmallGrid,
  finishQuickly,
  fireAt,
  fireAtOpenCells,
  mainGrid,
  placeAtRandom,
} from "./testing/naval.ts";
import { startWithPeople } from "./testing/setup.ts";
import { reloadOnceSaved } from "./testing/storage.ts";

test("plays against the bot from setup to the end screen, then a rematch", { tag: "@phone" }, async ({ page }) => {
  await chooseSmallGrid(page);
  await expectAccessible(page);
  await press(button(page, "Play"));
  await expect(mainGrid(page)).toBeVisible();
  await expectAccessible(page);
  await placeAtRandom(page);

  await press(button(page, "Sonar ×1"));
  await fireAt(page, "B2");
  await expect(cellOf(page, "B2")).toHaveAccessibleName(/sonar count \d/);
  await expect(button(page, "Sonar ×0")).toBeDisabled();
  await fireAtOpenCells(page, 1);
  await press(button(page, "History"));
  await expect(
    page
      .getByRole("dialog")
      .getByRole("listitem")
      .filter({ hasText: /You.*A1/ }),
  ).toBeVisible();
  await press(button(page, "Close"));
  await expect(page.getByRole("heading", { name: /^Your turn/ })).toBeVisible();
  await expectAccessible(page);

  await reloadOnceSaved(page, 6);
  await expect(cellOf(page, "B2")).toHaveAccessibleName(/sonar count \d/);
  await finishQuickly(page);
  await expect(page.getByRole("heading", { name: /You win|Deckhand Lulu wins|draw/ })).toBeVisible();
  await expect(page.getByRole("gridcell", { name: /Carrier/ })).toHaveCount(10);
  await expect(page.getByRole("row", { name: /Sonars used/ })).toHaveText("Sonars used10");
  await expectAccessible(page);

  await press(button(page, "Rematch"));
  await expect(mainGrid(page).getByRole("gridcell")).toHaveCount(36);
  await expect(button(page, "Start the battle")).toBeDisabled();
});

test("refuses a fleet over the cap at once, with the reason", { tag: "@laptop" }, async ({ page }) => {
  await page.goto("./#/naval/custom");
  await page.getByRole("radio", { name: "7" }).check();
  await press(button(page, "Carrier: more"));
  await expect(page.getByRole("alert")).toContainText("This fleet takes 22 cells, and this sea holds 17");
  await expect(button(page, "Play")).toBeDisabled();
});

test("places ships by hand: choose, rotate, move again, drag", async ({ page }) => {
  await page.goto("./#/naval/new");
  const docked = (name: RegExp) => page.getByRole("list", { name: "Your pieces" }).getByRole("button", { name });
  await press(cellOf(page, "A9"));
  await expect(docked(/^Carrier/)).toHaveAccessibleName("Carrier, at A6");
  await press(cellOf(page, "A4"));
  await expect(page.getByRole("heading", { name: "Something is already there." })).toBeVisible();
  await press(docked(/^Tornado/));
  await expect(page.getByRole("heading", { name: "Place all your ships first." })).toBeVisible();

  await press(cellOf(page, "A7"));
  await press(button(page, "Rotate"));
  await expect(cellOf(page, "E6")).toHaveAccessibleName("E6, Carrier");
  await press(cellOf(page, "C1"));
  await expect(docked(/^Carrier/)).toHaveAccessibleName("Carrier, at C1");

  await cellOf(page, "E1").dragTo(cellOf(page, "F5"), { steps: 4 });
  await expect(docked(/^Carrier/)).toHaveAccessibleName("Carrier, at D5");
  await docked(/^Submarine/).dragTo(cellOf(page, "J2"), { steps: 4 });
  await expect(docked(/^Submarine/)).toHaveAccessibleName("Submarine, at J2");

  await press(button(page, "Random"));
  await expect(mainGrid(page).getByRole("gridcell", { name: /open sea/ })).toHaveCount(100 - 17 - 2);
});

test("two people pass the device, and neither fleet is in the page meanwhile", { tag: "@laptop" }, async ({ page }) => {
  await chooseSmallGrid(page);
  await page.getByRole("radiogroup", { name: "Who plays seat 2" }).getByRole("radio", { name: "Person" }).check();
  await page.getByRole("textbox", { name: "Name of player 2" }).fill("<b>Zoé</b>");
  await press(button(page, "Play"));
  const passTo = async (name: string) => {
    await expect(page.getByRole("heading", { name: `Pass the device to ${name}` })).toBeVisible();
    await expect(page.locator(".naval-ship, [role=gridcell]")).toHaveCount(0);
    await press(button(page, "I’m ready"));
  };
  await passTo("Player 1");
  await placeAtRandom(page);
  await passTo("<b>Zoé</b>");
  await placeAtRandom(page);
  await expect(button(page, "I’m ready")).toBeVisible();
  await expectAccessible(page);
  await passTo("Player 1");
  await expect(page.locator(".naval-ship")).toHaveCount(1);
  await fireAt(page, "A1");
  await passTo("<b>Zoé</b>");
  await reloadOnceSaved(page, 3);
  await passTo("<b>Zoé</b>");
});

test("starts with missiles only, and digs on the island", { tag: "@laptop" }, async ({ page }) => {
  await page.goto("./#/naval/custom");
  await page.getByRole("switch", { name: "Treasure island" }).check();
  await press(button(page, "Play"));
  await placeAtRandom(page);
  await expect(button(page, "Bomb ×0")).toBeDisabled();
  await fireAt(page, "D4");
  await expect(page.getByRole("log")).toContainText(/You, D4, (Only sand|Dug up)/);
});

test("plays by keyboard alone, and lights the cells of a line of history", { tag: "@laptop" }, async ({ page }) => {
  await page.goto("./#/naval/new");
  await expect(mainGrid(page)).toBeVisible();
  for (const key of ["a", "s"]) await page.keyboard.press(key);
  await expect(page.getByRole("heading", { name: /^Your turn/ })).toBeVisible();
  for (const key of ["2", "ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator(".naval-frame.aim")).toHaveCount(5);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: /^Your turn/ })).toBeVisible();
  await page.getByRole("listitem").filter({ hasText: "Bomb:" }).hover();
  await expect(page.locator(".naval-frame.highlighted")).toHaveCount(5);
  await cellOf(page, "B2").press("Enter");
  await expect(page.getByRole("heading", { name: "B2 has already been struck." })).toBeVisible();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Rotate the ship");
});

test("the button that takes the device is never under the last shot", { tag: "@phone" }, async ({ page }) => {
  await page.clock.install();
  await startWithPeople(page, "naval", ["Ann", "Bob"]);
  const ready = button(page, "I’m ready");
  for (const _ of ["Ann", "Bob"]) {
    await press(ready);
    await placeAtRandom(page);
  }
  await press(ready);
  const shot = await cellOf(page, "A5").boundingBox();
  await fireAt(page, "A5");
  await fastForwardUntil(page, ready);
  const { y, height } = await ready.boundingBox();
  expect(y + height).toBeLessThan(shot.y - shot.height);
});
