import { button, expect, expectSound, expectToFit, link, onLaptopOnly, test } from "./player.ts";

onLaptopOnly();

const fileOf = (stack) => ({
  name: "mine.json",
  mimeType: "application/json",
  buffer: Buffer.from(`{ "Version": 2, "Puzzle Sets": [{ "Set Name": "Mine", "Puzzles": [
    { "Puzzle Type": "moves", "Moves": 1, "Stack": "${stack}", },
    { "Puzzle Type": "clear", "Stack": "{====}\n\t887896" } ] }] }`),
});

test("a puzzle from a file is failed, undone, solved with a hint, and ticked", async ({ page }) => {
  const heading = (name) => page.getByRole("heading", { name });
  await page.goto("./#/panels/puzzles");
  await page.locator("input[type=file]").setInputFiles(fileOf("7x7700"));
  await expect(page.getByText("Set “Mine”, puzzle 1: “x” cannot be in a stack.")).toBeVisible();
  await page.locator("input[type=file]").setInputFiles(fileOf("707700"));
  await button(page, /^Mine 1/).click();
  await button(page, "Play").click();
  await expect(heading("Clear every panel")).toBeVisible();
  await expectToFit(page);

  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await expect(heading(/No swaps left/)).toBeVisible();
  await button(page, "Undo").click();
  await expect(heading("Clear every panel")).toBeVisible();
  await page.keyboard.press("h");
  await page.getByRole("dialog").getByRole("button", { name: "Hint" }).click();
  await expect(heading("Swap in row 1, column 1")).toBeVisible();
  await expectSound(page);
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "Space"]) await page.keyboard.press(key);

  await expect(button(page, "Next puzzle")).toBeVisible({ timeout: 15_000 });
  await link(page, "All puzzles").click();
  await expect(button(page, /^Mine 1.*Solved/)).toBeVisible();
});
