// Browser tests of Naval Battle's presets and house rules.
import { button, fastForwardUntil, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { cellOf, fireAt, openCells, placeAtRandom } from "./testing/naval.ts";

test("a salvo is aimed cell by cell, can be corrected, and is fired by its last cell", { tag: "@phone" }, async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("./#/naval/custom");
  await press(page.getByRole("radio", { name: "Salvo" }));
  const again = page.getByRole("switch", { name: "Hit and go again" });
  await press(again);
  await expect(page.getByText("A salvo nearly always hits")).toBeVisible();
  await press(again);
  await expect(page.getByRole("radio", { name: "Salvo" })).toBeChecked();
  await press(button(page, "Play"));
  await placeAtRandom(page);

  const prompt = page.locator(".prompt h2");
  await fastForwardUntil(page, prompt.filter({ hasText: "5 missiles to aim" }));
  for (const name of ["A1", "B2", "C3", "B2", "D4", "E5"]) await press(cellOf(page, name));
  await expect(cellOf(page, "C3")).toHaveAccessibleName("C3, open sea, aimed at");
  await expect(prompt).toHaveText("Your turn: aim the last missile to fire");
  await fireAt(page, "F6");
  await expect(openCells(page)).toHaveCount(95);
  await expect(cellOf(page, "B2")).toHaveAccessibleName("B2, open sea");
});

test("ships that must be apart cannot be placed side by side", { tag: "@laptop" }, async ({ page }) => {
  await page.goto("./#/naval/custom");
  await press(page.getByRole("radio", { name: "Playground" }));
  await press(button(page, "Play"));
  for (const name of ["A1", "B6"]) await press(cellOf(page, name));
  await expect(page.locator(".prompt h2")).toHaveText("Ships may not touch, even by a corner.");
});
