// Browser test of Hidden Words' Duel mode, in which everyone searches the same dice at once.
import { expectAccessible } from "./testing/assertions.ts";
import { button, fastForwardUntil, playAgainButton, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { endTurn, foundWords, rollDice, typeWord } from "./testing/words.ts";

test("plays a duel against a bot, whose words show only once the round is over", { tag: "@laptop" }, async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("./#/words/custom");
  await page.getByRole("radio", { name: "Duel" }).check();
  await page.getByRole("switch", { name: "Shared words cancel" }).check();
  await page.getByRole("switch", { name: "Rich boards only" }).check();
  await press(button(page, "Rounds: less"));
  await press(button(page, "Play"));
  const [{ spelling }] = await rollDice(page);
  await typeWord(page, spelling);
  await fastForwardUntil(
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
  await expectAccessible(page);

  await rollDice(page);
  await endTurn(page);
  await press(button(page, "Skip ahead"));
  await expect(playAgainButton(page)).toBeVisible();
  await expect(page.getByRole("heading", { name: /^Round \d$/ })).toHaveCount(2);
});
