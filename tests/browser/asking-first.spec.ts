import { groups, take } from "./chainshot-player.ts";
import { fumble, startWithPeople } from "./clumsy-player.ts";
import { chooseSmallSea, fireAway, placeAtRandom } from "./naval-player.ts";
import { button, expect, expectSound, link, press, test } from "./player.ts";
import { storedEntries, storedMatches } from "./storage.ts";
import { wordField } from "./words-player.ts";

const marks = async (page) => (await storedMatches(page))[0].marks;

for (const game of ["naval", "panels"]) {
  test(`on one screen, ${game} asks who gives up, even before anyone has the device`, async ({ page }) => {
    await startWithPeople(page, game, ["Ann", "Bob"]);
    await press(button(page, "Settings"));
    await fumble(button(page, "Give up this match"), "key held");
    await expectSound(page);
    await press(button(page, "Bob gives up"));
    await expect(page.locator(".end-verdict")).toContainText("Ann wins!Bob gave up.");
  });
}

test("a burst of presses on Sunken Island's End turn ends one turn", async ({ page }) => {
  await startWithPeople(page, "island", ["Ann", "Bob"]);
  // Eight repeats, a tenth of a second apart, outlast the delay of a double click.
  await fumble(button(page, "End turn"), "burst");
  expect((await storedEntries(page)).map(({ seat, move }) => [seat, move.type])).toEqual([[0, "end"]]);
});

test("a double tap does not pass the confirmation of Hidden Words' End turn", { tag: "@phone" }, async ({ page }) => {
  await startWithPeople(page, "words", ["Ann", "Bob"]);
  await fumble(button(page, "Roll the dice"));
  await fumble(button(page, "End turn"));
  expect((await storedEntries(page)).map(({ move }) => move.type)).toEqual(["start"]);
});

test("an unfinished match loses its rank only once the player has agreed", { tag: "@laptop" }, async ({ page }) => {
  await chooseSmallSea(page);
  await press(button(page, "Play"));
  await placeAtRandom(page);
  await fireAway(page, 1);
  await page.goto(page.url().replace("/play/", "/replay/"));
  const viewer = page.getByRole("combobox", { name: "Point of view" });
  await expect(viewer.getByRole("option", { selected: true })).toHaveText("Seat: You");
  await viewer.selectOption("Seat: Easy bot");
  await press(button(page, "Cancel"));
  await expect(viewer.getByRole("option", { selected: true })).toHaveText("Seat: You");
  await press(button(page, "Play on from here"));
  await press(button(page, "Cancel"));

  await press(link(page, "Review"));
  await expect(page.getByText("its review counts as a hint")).toBeVisible();
  await expectSound(page);
  expect(await marks(page)).toEqual([]);
  await press(button(page, "Review anyway"));
  await expect(page.getByText("With a hint")).toBeVisible();
  await expect.poll(() => marks(page)).toEqual(["hint"]);
});

test("quick presses that are each meant all count", async ({ page }) => {
  const hurry = () => page.evaluate(() => (window.doubling = true));
  await startWithPeople(page, "chainshot", [""], { colours: 3 });
  await hurry();
  for (const which of ["first", "last"]) await take(groups(page)[which]());
  await expect.poll(() => storedEntries(page)).toHaveLength(2);
  await page.evaluate(() => (window.doubling = false));
  await press(button(page, "Undo"));
  await press(page.getByRole("dialog").getByRole("button", { name: "Take the move back" }));
  await press(button(page, "Undo"));
  await fumble(button(page, "Redo"));
  await expect.poll(() => storedEntries(page)).toHaveLength(6);

  await startWithPeople(page, "words", [""], { mode: "solo" });
  await press(button(page, "Roll the dice"));
  await wordField(page).waitFor();
  await hurry();
  await page.keyboard.type("ballroom");
  await expect(wordField(page)).toHaveValue("ballroom");
});
