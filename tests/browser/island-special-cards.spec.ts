// Browser test of playing the Helicopter and Sandbags cards of Sunken Island out of turn.
import rules from "../../src/games/island/rules/index.ts";
import { findMatch } from "../../src/kernel/testing/random-play.ts";
import { expectAccessible } from "./testing/assertions.ts";
import { button } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { tiles } from "./testing/island.ts";
import { heading } from "./testing/online.ts";
import { resumeMatch } from "./testing/storage.ts";

const PEOPLE = [{ name: "Ann" }, { name: "Bob" }];

test("a request holds the draw, a Helicopter flies out of turn, and one press grants the request", {
  tag: "@laptop",
}, async ({ page }) => {
  const setup = { game: "island", options: { rules: "cards" }, players: PEOPLE };
  const match = findMatch(rules, setup, ({ state }) => state.position.hands[1].join() === "helicopter,sandbags");
  const [cell] = match.state.position.floodDiscards;
  match.play(0, { type: "end", say: { aim: "ask-sandbags", to: 1, cell } }, 0);
  // The request stands before the floods, after both treasure cards.
  for (const window of [0, 1]) for (const seat of match.waitingFor) match.play(seat, { type: "pass", window }, 0);
  await resumeMatch(page, match.record);
  await expect(heading(page, /^Ann: “Could Sandbags dry/)).toBeVisible();
  await expectAccessible(page);

  const tile = page.locator(`[data-cell="${cell}"]`);
  await page.keyboard.press("c");
  await button(page, "Ann").click();
  await expect(tiles(page, /you can move here/)).toHaveCount(23);
  await tile.click();
  await expect(tile).toHaveAccessibleName(/flooded.*Ann/);
  await button(page, "Play my Sandbags").click();
  await expect(page.locator(".island-log")).toContainText(/Bob\s+dried [^.]+ with Sandbags/);
});
