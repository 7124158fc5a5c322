// Browser tests of SameGame's puzzles: loading puzzle files, solving them, and keeping the packs.
import { expectAccessible } from "./testing/assertions.ts";
import { button, link } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";

const fileOf = (stack) => ({
  name: "mine.json",
  mimeType: "application/json",
  buffer: Buffer.from(`{ "Version": 2, "Puzzle Sets": [{ "Set Name": "Mine", "Puzzles": [
    { "Puzzle Type": "moves", "Moves": 1, "Stack": "${stack}", },
    { "Puzzle Type": "clear", "Stack": "{====}\n\t887896" } ] }] }`),
});

test("a puzzle from a file is failed, undone, solved with a hint, and ticked", { tag: "@laptop" }, async ({ page }) => {
  const heading = (name) => page.getByRole("heading", { name });
  await page.goto("./#/panels/puzzles");
  await page.locator("input[type=file]").setInputFiles(fileOf("7x7700"));
  await expect(page.getByText("Set “Mine”, puzzle 1: “x” cannot be in a stack.")).toBeVisible();
  await expect(page.getByRole("status")).toContainText("1 puzzle loaded. 1 other cannot be played.");
  await expect(button(page, "Mine 1 Unplayable")).toBeDisabled();
  await page.locator("input[type=file]").setInputFiles(fileOf("707700"));
  await button(page, /^Mine 1 1 swap/).click();
  await button(page, "Play").click();
  await expect(heading("Clear every panel")).toBeVisible();

  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await expect(heading(/No swaps left/)).toBeVisible();
  await button(page, "Undo").click();
  await expect(heading("Clear every panel")).toBeVisible();
  await page.keyboard.press("h");
  await page.getByRole("dialog").getByRole("button", { name: "Hint" }).click();
  await expect(page.getByRole("status")).toHaveText("Swap in row 1, column 1");
  await expect(heading("Clear every panel")).toBeVisible();
  await expectAccessible(page);
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "Space"]) await page.keyboard.press(key);

  await expect(button(page, "Next puzzle")).toBeVisible({ timeout: 15_000 });
  await link(page, "All puzzles").click();
  await expect(button(page, /^Mine 1.*Solved/)).toBeVisible();
});

const PACK = {
  name: "My pack",
  mimeType: "application/json",
  buffer: Buffer.from(`{ "Version": 3, "Puzzle Sets": [{ "Set Name": "Outer", "Puzzle Sets": [
    { "Set Name": "Inner", "Puzzles": [
      { "Moves": 1, "Stack": "[=]000 220200", "CursorStartLeft": { "Row": 1, "Column": 3 }, "Chain Size": 2 },
      { "Puzzle Type": "chain", "StartTiming": "countdown", "Stack": "000050 055222" } ] } ] }] }`),
};

test("a pack is kept over a reload with its warnings and ticks, and is removed only after a question", {
  tag: "@laptop",
}, async ({ page }) => {
  const warning = page.getByText("“Chain Size” is not supported, so it is ignored.");
  await page.goto("./#/panels/puzzles");
  await page.locator("input[type=file]").setInputFiles(PACK);
  await expect(page.getByRole("heading", { name: "Outer › Inner" })).toBeVisible();
  await page.reload();
  await expect(warning).toBeVisible();
  await expectAccessible(page);

  await button(page, /^Inner 1/).click();
  await button(page, "Play").click();
  await expect(page.getByRole("heading", { name: "Inner 1" })).toBeVisible();
  await button(page, "1 field ignored").click();
  await expect(warning).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(warning).toBeHidden();
  await page.keyboard.press("Space");
  await link(page, "All puzzles").click();
  await expect(button(page, /^Inner 1.*Solved/)).toBeVisible();
  await expect(button(page, /^Inner 2.*Solved/)).toBeHidden();

  await button(page, "Remove My pack").click();
  await button(page, "Cancel").click();
  await button(page, "Remove My pack").click();
  await button(page, "Remove").click();
  await expect(page.getByRole("heading", { name: "My pack" })).toBeHidden();
  await page.reload();
  await expect(page.getByRole("heading", { name: "First steps" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "My pack" })).toBeHidden();
});

test("a puzzle with a countdown counts down again when it is restarted without a swap", { tag: "@laptop" }, async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("./#/panels/puzzles");
  await page.locator("input[type=file]").setInputFiles(PACK);
  await button(page, /^Inner 2/).click();
  await button(page, "Play").click();
  await expect(page.getByText("Chain broken")).toBeVisible();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await button(page, "Restart").click();
  await page.clock.runFor(500);
  await expect(page.locator(".panels-banner")).toHaveText("3");
});
