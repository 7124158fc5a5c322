import { again, button, expect, expectSound, expectToFit, hurryUntil, onLaptopOnly, press, test } from "./player.ts";
import { endTurn, foundWords, rollDice, typeWord } from "./words-player.ts";

onLaptopOnly();

test("plays a duel against a bot, whose words show only once the round is over", async ({ page }) => {
  await page.clock.install();
  await page.goto("./#/words");
  await page.getByRole("radio", { name: "Duel" }).check();
  await page.getByRole("switch", { name: "Shared words cancel" }).check();
  await page.getByRole("switch", { name: "Rich boards only" }).check();
  await press(button(page, "Rounds: less"));
  await press(button(page, "Play"));
  const [{ spelling }] = await rollDice(page);
  await typeWord(page, spelling);
  await hurryUntil(
    page,
    page
      .locator(".words-score")
      .last()
      .getByText(/[1-9] words?/),
  );
  await expect(foundWords(page)).toHaveText([spelling]);

  await endTurn(page);
  await expect(page.getByRole("list", { name: "Best words missed" })).toHaveCount(0);
  await press(button(page, "Skip ahead"));
  await expect(page.getByRole("list", { name: "Words found" })).toHaveCount(2);
  await expectToFit(page);
  await expectSound(page);

  await rollDice(page);
  await endTurn(page);
  await press(button(page, "Skip ahead"));
  await expect(again(page)).toBeVisible();
  await expect(page.getByRole("heading", { name: /^Round \d$/ })).toHaveCount(2);
});
