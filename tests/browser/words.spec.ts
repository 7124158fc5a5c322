// Browser tests of Hidden Words: entering words by typing, tapping and dragging, in English and in French.
import { readdirSync } from "node:fs";
import { expectAccessible } from "./testing/assertions.ts";
import { button, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import {
  chooseShortMatch,
  dice,
  dragDice,
  endTurn,
  finishMatch,
  foundWords,
  rollDice,
  tapDice,
  typeWord,
  wordField,
} from "./testing/words.ts";

const heading = (page, name) => page.getByRole("heading", { name });

/** Makes the turns long enough that even a slow machine does not run out of time. */
async function lengthenTurns(page) {
  for (let step = 0; step < 6; step++) await button(page, "Seconds a turn: more").press("Enter");
}

test("plays the bot by typing, tapping and dragging, and skips to the end screen", async ({ page }) => {
  await chooseShortMatch(page);
  await lengthenTurns(page);
  await expectAccessible(page);
  await press(button(page, "Play"));
  await expect(dice(page).first()).toHaveAccessibleName("A1, hidden");
  const words = (await rollDice(page)).slice(0, 6);

  await page.keyboard.type(words[0].spelling.toUpperCase());
  await expect(page.getByRole("gridcell", { name: /in the word/ })).toHaveCount(words[0].path.length);
  await page.keyboard.press("Enter");
  await typeWord(page, words[1].spelling);
  await tapDice(page, [...words[2].path, words[2].path.at(-1)]);
  await tapDice(page, words[3].path);
  await press(button(page, "Enter"));
  await dragDice(page, words[4].path);
  // A drag continues a word whose first dice were tapped.
  await tapDice(page, words[5].path.slice(0, 2));
  await dragDice(page, words[5].path.slice(2));
  await expect(foundWords(page)).toHaveText(words.map(({ spelling }) => spelling).reverse());

  await typeWord(page, words[0].spelling);
  await expect(heading(page, /already scored/)).toBeVisible();
  await typeWord(page, "zzz");
  await expect(heading(page, "ZZZ cannot be traced on these dice.")).toBeVisible();
  await expectAccessible(page);

  await finishMatch(page);
  await expect(page.getByRole("row", { name: /Words found/ })).toHaveText(/^Words found6[1-9]\d?$/);
  await expect(page.getByRole("list", { name: "Best words missed" })).toHaveCount(2);
  await expectAccessible(page);
});

test("two people play in French, with dead keys, a pause, a reload and the clock", { tag: "@laptop" }, async ({
  page,
}) => {
  await page.clock.install();
  await chooseShortMatch(page);
  await lengthenTurns(page);
  await page.getByRole("radio", { name: "French" }).check();
  await page.getByRole("radio", { name: "Person" }).last().check();
  await press(button(page, "Play"));
  const { spelling } = (await rollDice(page, "fr")).find((word) => /^[a-z]+é[a-z]*$/.test(word.spelling));

  const [before, after] = spelling.split("é");
  const device = await page.context().newCDPSession(page);
  await page.keyboard.type(before);
  await device.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await expect(page.getByRole("gridcell", { name: /in the word/ })).toHaveCount(before.length);
  await device.send("Input.insertText", { text: "é" });
  await typeWord(page, after);
  await expect(foundWords(page)).toHaveText([spelling]);

  await press(button(page, "Pause"));
  await expect(page.locator(".words-tray")).toBeHidden();
  await page.reload();
  await press(button(page, "Resume"));
  await expect(foundWords(page)).toHaveText([spelling]);
  await wordField(page).fill("abc");
  await page.clock.fastForward(121_000);

  await expect(heading(page, "Player 2: roll when you are ready")).toBeVisible();
  await page.getByRole("list", { name: "Best words missed" }).getByRole("button").first().focus();
  await expect(page.getByRole("gridcell", { name: /in the word/ }).first()).toBeAttached();
  await expect(button(page, "Roll the dice")).toBeEnabled();
  await expectAccessible(page);
  await rollDice(page, "fr");
  await expect(wordField(page)).toHaveValue("");
  await endTurn(page);
  await expect(heading(page, "Player 1 wins!")).toBeVisible();
});

test("the list is downloaded while the player sets the match up", { tag: "@laptop" }, async ({ page }) => {
  const download = page.waitForResponse(/english-words-/);
  await page.goto("./#/words/custom");
  expect((await download).ok()).toBe(true);
});

test("the site ships each list once, and a match loads only its own", { tag: "@laptop" }, async ({ page }) => {
  const lists = readdirSync("dist/site/assets").flatMap((name) => name.match(/^(\w+)-words-.*\.js$/)?.[1] ?? []);
  expect(lists.sort()).toEqual(["english", "french"]);
  const requests = [];
  page.on("request", (request) => requests.push(...(request.url().match(/\w+(?=-words-)/) ?? [])));
  await page.goto("./#/words/new");
  await rollDice(page);
  expect(requests).toEqual(["english"]);
});
