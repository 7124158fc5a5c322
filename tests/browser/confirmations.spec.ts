// Browser tests of the questions asked before a costly action (giving up, ending a turn, losing a rank), and that
// a double press does not answer them by accident.
import { expectAccessible } from "./testing/assertions.ts";
import { groups, removeGroup } from "./testing/chainshot.ts";
import { button, link, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { fireAtOpenCells, placeAtRandom, startSmallBattle } from "./testing/naval.ts";
import { pressRepeatedly } from "./testing/repeated-presses.ts";
import { startWithPeople } from "./testing/setup.ts";
import { storedEntries, storedMatches } from "./testing/storage.ts";
import { wordField } from "./testing/words.ts";

const marks = async (page) => (await storedMatches(page))[0].marks;

for (const [game, tag] of [
  ["naval", "@phone"],
  ["panels", "@laptop"],
]) {
  test(`on one screen, ${game} asks who gives up, even before anyone has the device`, { tag }, async ({ page }) => {
    await startWithPeople(page, game, ["Ann", "Bob"]);
    await press(button(page, "Settings"));
    await pressRepeatedly(button(page, "Give up this match"), "key held");
    await expectAccessible(page);
    await press(button(page, "Bob gives up"));
    await expect(page.locator(".end-outcome")).toContainText("Ann wins!Bob gave up.");
  });
}

test("a burst of presses on Sunken Island's End turn ends one turn", async ({ page }) => {
  await startWithPeople(page, "island", ["Ann", "Bob"]);
  // Eight repeats, a tenth of a second apart, outlast the delay of a double click.
  await pressRepeatedly(button(page, "End turn"), "burst");
  expect((await storedEntries(page)).map(({ seat, move }) => [seat, move.type])).toEqual([[0, "end"]]);
});

test("a double tap does not pass the confirmation of Hidden Words' End turn", { tag: "@phone" }, async ({ page }) => {
  await startWithPeople(page, "words", ["Ann", "Bob"]);
  await pressRepeatedly(button(page, "Roll the dice"));
  await pressRepeatedly(button(page, "End turn"));
  expect((await storedEntries(page)).map(({ move }) => move.type)).toEqual(["start"]);
});

test("an unfinished match loses its rank only once the player has agreed", { tag: "@laptop" }, async ({ page }) => {
  await startSmallBattle(page);
  await placeAtRandom(page);
  await fireAtOpenCells(page, 1);
  await page.goto(page.url().replace("/play/", "/replay/"));
  const viewer = page.getByRole("combobox", { name: "Point of view" });
  await expect(viewer.getByRole("option", { selected: true })).toHaveText("Seat: You");
  await viewer.selectOption("Seat: Deckhand Lulu");
  await press(button(page, "Cancel"));
  await expect(viewer.getByRole("option", { selected: true })).toHaveText("Seat: You");
  await press(button(page, "Play on from here"));
  await press(button(page, "Cancel"));

  await press(link(page, "Review"));
  await expect(page.getByText("its review counts as a hint")).toBeVisible();
  await expectAccessible(page);
  expect(await marks(page)).toEqual([]);
  await press(button(page, "Review anyway"));
  await expect(page.getByText("With a hint")).toBeVisible();
  await expect.poll(() => marks(page)).toEqual(["hint"]);
});

test("quick presses that are each meant all count", async ({ page }) => {
  const pressQuickly = () => page.evaluate(() => (window.quickPresses = true));
  await startWithPeople(page, "chainshot", [""], { colours: 3 });
  await pressQuickly();
  for (const which of ["first", "last"]) await removeGroup(groups(page)[which]());
  await expect.poll(() => storedEntries(page)).toHaveLength(2);
  await page.evaluate(() => (window.quickPresses = false));
  await press(button(page, "Undo"));
  await press(page.getByRole("dialog").getByRole("button", { name: "Take the move back" }));
  await press(button(page, "Undo"));
  await pressRepeatedly(button(page, "Redo"));
  await expect.poll(() => storedEntries(page)).toHaveLength(6);

  await startWithPeople(page, "words", [""], { mode: "solo" });
  await press(button(page, "Roll the dice"));
  await wordField(page).waitFor();
  await pressQuickly();
  await page.keyboard.type("ballroom");
  await expect(wordField(page)).toHaveValue("ballroom");
});
