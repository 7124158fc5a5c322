// Browser test of SameGame played with rebound keys and a gamepad.
import { expectAccessible } from "./testing/assertions.ts";
import { button, fastForwardUntil, link } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { startPlaying } from "./testing/panels.ts";

test("a rebound key and a gamepad play, Start pauses, and the review steps by frame", { tag: "@laptop" }, async ({
  page,
}) => {
  await page.addInitScript(() => {
    const pad = { index: 0, axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [pad];
  });
  const hold = (index, pressed) =>
    page.evaluate(
      async ([index, pressed]) => {
        navigator.getGamepads()[0].buttons[index].pressed = pressed;
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      },
      [index, pressed],
    );
  const score = page.locator(".panels-score").first();
  await page.clock.install();
  await page.goto("./#/panels/custom");
  await page.getByRole("radio", { name: "Endless" }).check();
  for (let level = 3; level < 10; level++) await button(page, "Level: more").click();
  await button(page, "Raise R").click();
  await page.keyboard.press("x");
  await expectAccessible(page);
  await page.reload();
  await expect(button(page, "Raise X")).toBeVisible();

  await startPlaying(page);
  const before = await score.textContent();
  await page.keyboard.press("x");
  await expect(score).not.toHaveText(before);
  await hold(9, true);
  await expect(button(page, "Resume")).toBeVisible();
  await hold(9, false);
  await hold(9, true);
  await expect(button(page, "Resume")).toBeHidden();
  await hold(5, true);
  await fastForwardUntil(page, link(page, "Review"));

  await link(page, "Review").click();
  await expect(page.getByRole("img", { name: "Height" })).toBeVisible();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("slider")).toHaveValue("1");
  await expectAccessible(page);
});
