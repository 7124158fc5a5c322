// Browser tests of what every game's world shares: tips, effects, music and the volumes.
import { button, isTouch, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { startWithPeople } from "./testing/setup.ts";

test.use({ showTips: true, playsSound: true });

/** Notes the class of every element that is added to the effects layer, and counts the notes that are played. */
const watchEffects = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { effects: new Set(), notes: 0 });
    new MutationObserver(() => {
      for (const element of document.querySelectorAll(".effects-layer > *")) window.effects.add(element.classList[0]);
    }).observe(document, { childList: true, subtree: true });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });

test("a tip takes no room and goes when the player plays, and reduced motion drops only particles", async ({
  page,
}) => {
  await watchEffects(page);
  await startWithPeople(page, "chainshot", [""]);
  const tip = page.getByRole("complementary", { name: "Tips" });
  const firstText = await tip.innerText();
  const board = await page.getByRole("grid").boundingBox();
  await press(button(page, "Next"));
  await expect(tip).not.toHaveText(firstText, { useInnerText: true });

  await page.locator('[aria-label$="group of 3"]').first().press("Enter");
  await expect(tip).toHaveCount(0);
  await expect.poll(() => page.getByRole("grid").boundingBox()).toEqual(board);
  await expect.poll(() => page.evaluate(() => [...window.effects])).toContain("floating-text");
  // The laptop asks for reduced motion.
  expect(await page.evaluate(() => window.effects.has("particle"))).toBe(isTouch());
});

test("music starts at the first press, and its button and its volume last over a reload", { tag: "@laptop" }, async ({
  page,
}) => {
  await watchEffects(page);
  await startWithPeople(page, "chainshot", [""]);
  await button(page, "Settings").click();
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
  await page.getByRole("slider", { name: "Music" }).fill("30");
  await button(page, "Close").click();
  await button(page, "Music").click();

  await page.reload();
  await button(page, "Settings").click();
  await expect(page.getByRole("slider", { name: "Music" })).toHaveValue("0");
  await expect(page.getByRole("slider", { name: "Sound effects" })).toHaveValue("80");
  await button(page, "Close").click();
  await button(page, "Music").click();
  await button(page, "Settings").click();
  await expect(page.getByRole("slider", { name: "Music" })).toHaveValue("30");
});
