// Browser tests that play whole matches of Sunken Island's Cards mode, on one screen and online.
import { expectAccessible } from "./testing/assertions.ts";
import { button, link, playAgainButton, press } from "./testing/controls.ts";
import { expect } from "./testing/fixtures.ts";
import { actionsLeft, answerPrompt, chooseOption, chooseTwoExplorers, tiles } from "./testing/island.ts";
import { heading, invite, PHONE, playOut, resultHeading, takeSeat, test } from "./testing/online.ts";

async function chooseCards(page, second, level, roles = []) {
  await chooseTwoExplorers(page, second);
  await chooseOption(page, "Mode", "Cards");
  await chooseOption(page, "Difficulty", level);
  for (const [seat, role] of roles.entries())
    await page.getByRole("combobox", { name: `Seat ${seat + 1}:` }).selectOption({ label: role });
}

const cellOf = async (tile) => tile.page().locator(`[data-cell="${await tile.getAttribute("data-cell")}"]`);
const targets = (page) => tiles(page, /you can move here/);

test("plays Cards with both powers and the hints, to a loss that is explained and reviewed", { tag: "@phone" }, async ({
  page,
}) => {
  await page.clock.install();
  await chooseCards(page, "Person", "Legendary", ["Pilot", "Navigator"]);
  await expectAccessible(page);
  await press(button(page, "Play"));
  await expect(tiles(page, /Open sea/)).toHaveCount(12);
  await expect(tiles(page, /, flooded/)).toHaveCount(6);

  await press(button(page, "Fly"));
  await expect(targets(page)).toHaveCount(23);
  const landing = await cellOf(targets(page).last());
  await press(landing);
  await expect(landing).toHaveAccessibleName(/Player 1/);
  await expect(actionsLeft(page)).toHaveAccessibleName("2 actions left");
  await press(button(page, "Risks"));
  await press(button(page, "Show the risks"));
  await expect(tiles(page, /% to flood/)).toHaveCount(18);
  await press(button(page, "Hint"));
  await expect(heading(page, /^Hint: /)).toBeVisible();
  await expect(page.locator(".island-tag.step").first()).toBeVisible();
  await expectAccessible(page);
  await press(button(page, "Risks"));

  const playUntil = (target) =>
    expect
      .poll(
        async () => {
          const mayEnd = await button(page, "End turn").and(page.locator(":enabled")).isVisible();
          if (await target.isVisible()) return true;
          await (mayEnd ? page.keyboard.press("e") : answerPrompt(page));
          await page.clock.fastForward(3000);
          return false;
        },
        { intervals: [0], timeout: 60_000 },
      )
      .toBe(true);
  await playUntil(button(page, "Lead").and(page.locator(":enabled")));
  await press(button(page, "Lead"));
  const goal = await cellOf(targets(page).first());
  await press(goal);
  await expect(goal).toHaveAccessibleName(/Player 1/);

  await playUntil(playAgainButton(page));
  await expect(page.getByText(/^On turn \d+, /)).toBeVisible();
  await expect(button(page, "Try Novice")).toBeVisible();
  await press(link(page, "Review"));
  await expect(page.getByRole("img", { name: /estimated chances/ })).toBeVisible();
  await press(button(page, "Step forward"));
  await expect(page.locator(".review-remark")).toContainText(/The chances went from.*Player 1\s+flew to/);
  await expectAccessible(page);
});

test.describe("online", { tag: "@laptop" }, () => {
  test("two browsers finish Cards, with Sandbags out of turn and a forced discard", async ({ newPlayer }) => {
    const [ann, bob] = await Promise.all([newPlayer(), newPlayer(PHONE)]);
    const seen = new Set();

    const playSandbags = async (page, name) => {
      await page.keyboard.press("s");
      const tile = await cellOf(tiles(page, /you can dry it/).first());
      await tile.dispatchEvent("click");
      for (const screen of [ann, bob]) {
        const who = screen === page ? "You" : name;
        await expect(screen.locator(".island-log")).toContainText(new RegExp(`${who}\\s+dried [^.]+ with Sandbags`));
      }
      seen.add("sandbags");
    };
    const move = async (page) => {
      const [other, name] = page === ann ? [bob, "Bob"] : [ann, "Ann"];
      const myTurn = heading(page, /^Your turn/);
      if (!(await myTurn.isVisible())) return answerPrompt(page);
      if (!seen.has("sandbags")) {
        // The match stands still while this player thinks, so the other's card cannot come too late.
        await expect(heading(other, /is exploring/)).toBeVisible();
        const canDry = (await tiles(other, /, flooded/).count()) > 0;
        if (canDry && (await button(other, "Sandbags").isEnabled())) await playSandbags(other, name);
      }
      await page.keyboard.press("e");
      await expect(myTurn).toBeHidden();
    };

    // The server deals at random, so a match may end before either has happened.
    while (seen.size < 2) {
      await chooseCards(ann, "Person", "Legendary");
      await takeSeat(bob, "Bob", await invite(ann, "Ann"));
      await playOut([ann, bob], move);
      for (const page of [ann, bob]) await expect(resultHeading(page)).toHaveText("The team has lost");
      if (await ann.getByText(/^discarded /).count()) seen.add("discard");
    }
  });
});
