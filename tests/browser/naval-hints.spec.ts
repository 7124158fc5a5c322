// Browser tests of Naval Battle's hints and review, and of the expert bot's memory of past fleets.
import { expectAccessible } from "./testing/assertions.ts";
import { button, link, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import {
  cellOf,
  chooseSmallGrid,
  finishQuickly,
  fireAt,
  mainGrid,
  placeAtRandom,
  startSmallBattle,
} from "./testing/naval.ts";

test("practice with the hint is marked, and its review steps through the shots", { tag: "@phone" }, async ({
  page,
}) => {
  await chooseSmallGrid(page);
  await page.getByRole("radio", { name: "Practice" }).check();
  await press(button(page, "Play"));
  await press(button(page, "Hint"));
  await press(page.getByRole("dialog").getByRole("button", { name: "Hint" }));
  await expect(mainGrid(page).getByRole("gridcell", { name: /% chance/ })).toHaveCount(36);
  // A carrier has 24 placements on this grid: two cover a corner, and four the middle.
  await expect(cellOf(page, "A1")).toHaveAccessibleName(/8% chance/);
  await expect(cellOf(page, "C3")).toHaveAccessibleName(/17% chance/);
  await fireAt(page, "A1");
  await finishQuickly(page);
  await expect(page.getByText("With a hint")).toBeVisible();

  await press(link(page, "Review"));
  await expect(page.getByText("Its chance was 8%; the best was 17%")).toBeVisible();
  await expectAccessible(page);
  await press(button(page, "Step forward"));
  await expect(page.getByText(/^Shot 2 of/)).toBeVisible();
  await press(button(page, "Settings"));
  for (const name of ["Français", "English"]) {
    await press(page.getByRole("radio", { name }));
    await expect(page.getByRole("radio", { name })).toBeChecked();
  }
  await press(button(page, "Close"));
  await expect(page.getByText(/^Shot 2 of/)).toBeVisible();
  await press(link(page, "Replay"));
  await press(link(page, "Review"));
  await expect(page.getByText(/^Shot 1 of/)).toBeVisible();
});

test.describe("the expert", { tag: "@laptop" }, () => {
  test("learns a fleet once its match is over, and forgets when asked", async ({ page }) => {
    await startSmallBattle(page, "expert");
    await placeAtRandom(page);
    await finishQuickly(page);
    await page.reload();
    await press(link(page, "All modes"));
    await press(page.getByRole("link", { name: /^Custom/ }));
    await expect(page.getByText("where you hid 1 fleet")).toBeVisible();
    await press(button(page, "Forget"));
    await expect(page.getByText("where you hid")).toBeHidden();
  });
});
