// Browser tests of SameGame's campaign: the lesson, the rivals and the ending.
import { playCampaignMatch } from "../../src/games/panels/testing/bot-match.ts";
import { makeRecordText } from "../../src/kernel/record.ts";
import { expectAccessible } from "./testing/assertions.ts";
import { button, link } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { dragRight as dragInMatch, findClear, scoreOf, topOut, withFrozenTime } from "./testing/panels.ts";

/** Checks that on a narrow screen the rival's board stays clear of the player's. */
async function expectBoardsApartWhenNarrow(page) {
  const usual = page.viewportSize();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.locator("canvas")).toHaveCount(2);
  await page.waitForFunction(() => innerWidth === 390);
  const [own, rival] = await Promise.all([0, 1].map((seat) => page.locator("canvas").nth(seat).boundingBox()));
  expect(rival.x).toBeGreaterThanOrEqual(own.x + own.width);
  await page.setViewportSize(usual);
}

test("the campaign goes from the lesson to the first rival, and remembers a loss", { tag: "@laptop" }, async ({
  page,
}) => {
  const feedback = page.locator(".lesson-card p");
  const dragRight = async (row: number, column: number) => {
    const box = await page.locator("canvas").boundingBox();
    const cell = box.width / 6;
    const [x, y] = [box.x + (column + 0.5) * cell, box.y + box.height - (row + 0.5) * cell];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + cell, y);
    await page.mouse.up();
  };
  await page.goto("./#/panels/story");
  await expect(button(page, "Moss (not reached yet)")).toBeVisible();
  await expectAccessible(page);
  await link(page, "Take the lesson").click();

  await dragRight(0, 4);
  await expect(feedback).toContainText("Not quite");
  await button(page, "Try again").click();
  await expect(feedback).toContainText("golden frame");
  for (const key of ["s", "s", "s", "s", "Space"]) await page.keyboard.press(key);
  for (const [praise, row, column] of [
    ["Cleared", 2, 2],
    ["A combo", 1, 2],
    ["A chain", 1, 3],
  ] as const) {
    await expect(feedback).toContainText(praise);
    await button(page, "Next").click();
    await expect(page.locator(".panels-pointer")).toBeVisible();
    await dragRight(row, column);
  }
  await expect(feedback).toContainText("Broken");
  await button(page, "Play").click();

  await button(page, "Challenge Pip").click();
  await expect(page.getByRole("img", { name: "Board: Pip" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Line up three of a colour" })).toBeVisible();
  await withFrozenTime(page, async () => {
    await dragInMatch(page, await findClear(page));
    await expectBoardsApartWhenNarrow(page);
  });
  await expect(scoreOf(page)).not.toHaveText("0");
  await topOut(page);
  await expect(page.getByText("I won? I won!")).toBeVisible();
  await link(page, "To the map").click();
  await expect(button(page, "Try with a head start")).toBeVisible();
  await page.reload();
  await expect(button(page, "Lesson (done)")).toBeVisible();
  await expect(button(page, "Try with a head start")).toBeVisible();
});

test("a win over the last rival opens the ending", { tag: "@laptop" }, async ({ page }) => {
  const buffer = Buffer.from(makeRecordText(playCampaignMatch("umbra", "expert", "story").record));
  await page.goto("./#/games");
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "won.json", mimeType: "application/json", buffer });
  await expect(page).toHaveURL(/panels/);
  await page.goto("./#/panels/story");
  await expect(button(page, "Umbra 1 star of 3")).toBeVisible();
  await expect(page.locator(".panels-all-rivals > *")).toHaveCount(8);
  await expectAccessible(page);
});
