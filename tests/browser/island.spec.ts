// Browser tests of Sunken Island's Keys mode, played by pointer and by keyboard.
import { expectAccessible } from "./testing/assertions.ts";
import { button, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { actionsLeft, chooseOption, chooseTwoExplorers, passTurns, tileAt, tiles } from "./testing/island.ts";
import { reloadOnceSaved } from "./testing/storage.ts";

test("plays with a bot from setup to a loss, which is explained, then tries Gentle", async ({ page }) => {
  await page.clock.install();
  await chooseTwoExplorers(page);
  await expect(page.getByText("almost no chance")).toBeHidden();
  await page.getByRole("switch", { name: "Fragile heliport" }).check();
  await expect(page.getByText("almost no chance")).toBeVisible();
  await expectAccessible(page);
  await press(button(page, "Play"));

  await expect(tiles(page, /you can move here/)).toHaveCount(2);
  await press(tileAt(page, "C3"));
  await expect(page.getByRole("heading", { name: /one tile at a time/ })).toBeVisible();
  await press(tileAt(page, "A2"));
  await expect(tileAt(page, "A2")).toHaveAccessibleName(/You/);
  await press(button(page, "Undo"));
  await expect(tileAt(page, "A1")).toHaveAccessibleName(/You/);
  await press(button(page, "Search"));
  await expect(actionsLeft(page)).toHaveAccessibleName("2 actions left");
  await expect(button(page, "Undo")).toBeDisabled();
  await expectAccessible(page);

  await reloadOnceSaved(page, 3);
  await expect(actionsLeft(page)).toHaveAccessibleName("2 actions left");
  await passTurns(page);
  await expect(page.getByRole("heading", { name: "The team has lost" })).toBeVisible();
  await expect(page.getByText("The fragile heliport flooded.")).toBeVisible();
  await expect(page.getByText(/^On turn \d+, the sea reached the Heliport/)).toBeVisible();
  await expect(page.locator(".island-frame.fatal")).toHaveCount(1);
  await expectAccessible(page);

  await press(button(page, "Try Gentle"));
  await expect(tiles(page, /, dry/)).toHaveCount(36);
  await expect(page.getByText("2 floods a turn").filter({ visible: true })).toBeVisible();
});

test("every action has a key", { tag: "@laptop" }, async ({ page }) => {
  await chooseTwoExplorers(page, "Person");
  await chooseOption(page, "Floods a turn", "1");
  for (let step = 0; step < 5; step++) await press(button(page, "Chance of finding a key: more"));
  await press(button(page, "Play"));
  await expect(tiles(page, /, dry/)).toHaveCount(36);
  const type = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const walk = (direction: string, steps: number) => type(Array(steps).fill(`Arrow${direction} Enter`).join(" "));

  await type("t");
  await expect(page.getByRole("heading", { name: /no artefact on your tile/ })).toBeVisible();
  await type("s ArrowDown");
  await expect(tileAt(page, "A1")).toBeFocused();
  await walk("Down", 2);
  await type("u");
  await expect(tileAt(page, "B1")).toHaveAccessibleName(/Player 1/);
  await walk("Down", 1);
  await type("e");
  await walk("Left", 3);
  await type("e");
  await walk("Right", 2);
  await type("e");
  await walk("Up", 3);
  await type("e g");
  await expect(tileAt(page, "C3")).toHaveAccessibleName(/Player 1, Player 2/);
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAccessible(page);
  await button(page, /key to Player 2/).press("Enter");
  await expect(page.getByRole("listitem").filter({ has: page.getByRole("img", { name: /key ×1/ }) })).toHaveText(
    /Player 2/,
  );

  while ((await button(page, "Dry").getAttribute("aria-disabled")) === "true") await type("e");
  await type("d");
  const cell = (
    await tiles(page, /you can dry it/)
      .first()
      .getAttribute("aria-label")
  ).slice(0, 2);
  await type("m");
  await expect(tiles(page, /you can dry it/)).toHaveCount(0);
  await type("d");
  await tileAt(page, cell).press("Enter");
  await expect(tileAt(page, cell)).toHaveAccessibleName(/, dry/);
});
