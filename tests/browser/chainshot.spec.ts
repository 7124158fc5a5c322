// Browser tests of Chain Shot: a board from a file, play by pointer and keyboard, hints, undo and ranked runs.
import { expectAccessible } from "./testing/assertions.ts";
import { cell, groups, playToEnd, prompt, removeGroup } from "./testing/chainshot.ts";
import { button, isTouch, link, playAgainButton, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";

const load = (page, content) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "board.txt", mimeType: "text/plain", buffer: Buffer.from(content) });

test("a position from a file: preview, refusal, undo, redo, hints to the end, and the review", async ({ page }) => {
  const score = page.locator(".chainshot-scoreboard p b");
  await page.goto("./#/chainshot/custom");
  await load(page, "RRGB\r\nRGG\r\nRGGB");
  await expect(page.getByRole("alert").filter({ hasText: "Row 2 has a length of 3, not 4." })).toBeVisible();
  await load(page, "B R G R Y Y\r\nR G G R B Y\r\nB G G R Y B");
  await expect(button(page, "Deal at random")).toBeVisible();
  await expectAccessible(page);
  await press(button(page, "Play"));

  await press(cell(page, "A1"));
  await expect(prompt(page)).toContainText("This gem is alone");
  await (isTouch() ? cell(page, "B2").tap() : cell(page, "B2").hover());
  await expect(prompt(page)).toContainText("5 gems for 9 points");
  await expect(score).toHaveText("0");
  await press(cell(page, "A3"));
  await expect(score).toHaveText("9");
  await press(button(page, "Undo"));
  await press(button(page, "Take the move back"));
  await expect(score).toHaveText("0");
  await press(button(page, "Redo"));
  await expect(score).toHaveText("9");
  await expect(button(page, "Redo")).toBeDisabled();
  await page.reload();
  await press(button(page, "Undo"));

  for (let hints = 0; hints < 2; hints++) {
    await press(button(page, "Hint"));
    await expect(prompt(page)).toContainText(/ringed group leads to [\d,-]+ points/);
    // The keyboard's cursor has gone to the hinted group.
    await removeGroup(page.locator('[role=gridcell][tabindex="0"]'));
    await expect(page.locator(".chainshot-ring")).toHaveCount(0);
  }
  await playToEnd(page);
  await expect(page.locator(".end-scores")).toHaveText(/With a hint.*Moves taken back/);
  await expectAccessible(page);

  await press(link(page, "Review"));
  await expect(page.getByRole("img", { name: "Solver" })).toBeVisible();
  await press(button(page, "Play both"));
  await expect(page.getByText(/^Move (\d) of \1$/)).toBeVisible();
  await expectAccessible(page);
});

test("the standard board is played by keyboard to a score", { tag: "@laptop" }, async ({ page }) => {
  await page.goto("./#/chainshot/new");
  await expect(page.getByRole("gridcell")).toHaveCount(225);
  await expectAccessible(page);
  await page.keyboard.press("ArrowDown");
  await expect(cell(page, "A1")).toBeFocused();
  await groups(page).first().focus();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("gridcell", { name: /empty/ })).not.toHaveCount(0);
  await playToEnd(page);
  await expect(playAgainButton(page)).toBeVisible();
  await press(link(page, "Scores"));
  await expect(page.locator(".leaderboard-rank")).toHaveText(["1"]);
});

test("a ranked run asks before an undo, and then says that it is no longer ranked", { tag: "@laptop" }, async ({
  page,
}) => {
  await page.goto("./#/chainshot/online");
  await page.getByRole("dialog").getByLabel("Your name").fill("Ada");
  await button(page, "Ranked run").click();
  await expect(page.getByText("Ranked", { exact: true })).toBeVisible();
  await groups(page).first().click();
  await expect(button(page, "Undo")).toBeEnabled();
  await page.keyboard.press("u");
  await button(page, "Stay ranked").click();
  await expect(page.getByText("Ranked", { exact: true })).toBeVisible();
  await button(page, "Undo").click();
  await button(page, "Take the move back").click();
  await expect(page.getByText("Not ranked")).toBeVisible();
});
