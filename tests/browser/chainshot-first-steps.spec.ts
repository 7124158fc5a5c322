// A newcomer's first minutes of Chain Shot: the lesson, the ladder's first step, and its stars.

import { cell, groups, prompt, removeGroup } from "./testing/chainshot.ts";
import { button, link, press } from "./testing/controls.ts";
import { expectStarsKept, highlighted, playFromHome, startFirstStep, takeLesson } from "./testing/first-steps.ts";
import { expect, test } from "./testing/fixtures.ts";

test("the lesson leads to the first step, whose stars are kept", { tag: "@phone" }, async ({ page }) => {
  await playFromHome(page, "Chain Shot");
  await removeGroup(cell(page, "A1"));
  await expect(prompt(page)).toContainText("golden frame");
  await takeLesson(page, 5, async (step) => {
    if (step === 3) await page.reload();
    await removeGroup(highlighted(page));
  });
  await startFirstStep(page);
  await expect(page.getByText("Score 25 points")).toBeVisible();

  // Like a beginner, the test always takes the biggest group.
  const nameGroups = () => groups(page).evaluateAll((cells) => cells.map((one) => one.ariaLabel));
  const sizeOf = (name) => Number(name.match(/\d+$/));
  for (let names = await nameGroups(); names.length > 0; names = await nameGroups()) {
    const [biggest] = names.toSorted((a, b) => sizeOf(b) - sizeOf(a));
    await removeGroup(cell(page, biggest.split(",")[0]));
  }
  await expect(page.getByRole("heading", { name: "Step passed!" })).toBeVisible();
  await expect(page.locator(".end-par dd")).toHaveText([/points/, /points/]);
  const score = await page.locator(".end-scores b").textContent();
  const passed = page.url();
  await press(button(page, "Play again"));
  await startFirstStep(page);
  await press(button(page, "Settings"));
  await press(button(page, "Give up this match"));
  await press(button(page, "Yes, give up"));
  await expect(page.getByRole("heading", { name: "Not this time" })).toBeVisible();
  await expect(page.locator(".end-scores")).toHaveText(`Your best: ${score}`);
  await page.goto(passed);
  await expectStarsKept(page, "Chain Shot");

  await press(link(page.getByRole("article", { name: "Chain Shot" }), "Play"));
  await expect(page.getByRole("dialog", { name: "Step 2: Clean sweep" })).toBeVisible();
});
