// Browser tests of Hidden Words' Solver page, and of playing with one's own dice and word list.
import { expectAccessible } from "./testing/assertions.ts";
import { button, link, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { chooseFile } from "./testing/storage.ts";
import { chooseShortMatch, dice, finishMatch, foundWords, typeWord } from "./testing/words.ts";

const word = (page, spelling) => page.getByRole("button", { name: new RegExp(`^${spelling}\\b`) });

test("the solver lists a typed tray's words, and words and dice point at each other", { tag: "@phone" }, async ({
  page,
}) => {
  await page.goto("./#/words");
  await press(page.getByRole("link", { name: /^Solver/ }));
  await page.getByRole("textbox", { name: /letters of your tray/ }).fill("cat/zzs/dog");
  await word(page, "cats").focus();
  await expect(page.locator(".words-die.highlighted text")).toHaveText(["C", "A", "T", "S"]);
  await expectAccessible(page);
  await press(page.getByRole("gridcell", { name: "C1, D" }));
  await expect(word(page, "dogs")).toBeVisible();
  await expect(word(page, "cats")).toBeHidden();
});

test.describe("a player's own files", { tag: "@laptop" }, () => {
  test("are checked, kept, played with and reviewed", async ({ page }) => {
    const message = (name) => page.getByRole("group", { name }).getByRole("status");
    await chooseShortMatch(page);
    await chooseFile(page, "Load dice", Buffer.from("Z;Z;Z;Z;Z;Z\r\nZ;Z;Z\r\n"));
    await expect(message("Dice")).toContainText(/line 2/i);
    await chooseFile(page, "Load dice", Buffer.from("Z;Z;Z;Z;Z;Z\r\n".repeat(9)), "Des.txt");
    await expect(message("Dice")).toContainText("9 dice");
    await expect(page.getByRole("option", { name: "Des.txt (9 dice)", selected: true })).toBeAttached();
    await chooseFile(page, "Load a word list", Buffer.from("\ufeffzzz zzzzz\r\nz-z", "utf16le"), "Mots.txt");
    await expect(message("Word list")).toContainText(/2 words.*1 entry was skipped.*z-z/);

    await page.reload();
    await expect(page.getByRole("option", { name: "Mots.txt (2 words)", selected: true })).toBeAttached();
    await press(button(page, "Play"));
    await press(button(page, "Roll the dice"));
    await expect(dice(page)).toHaveCount(9);
    await expect(page.getByRole("textbox")).toBeFocused();
    await typeWord(page, "zzz");
    await expect(foundWords(page)).toHaveText(["zzz"]);

    const match = page.url();
    await page.goto("./#/words/custom");
    await press(page.getByRole("group", { name: "Word list" }).getByRole("button", { name: "Remove this file" }));
    await expect(page.getByRole("dialog")).toContainText("An unfinished match is played with it");
    await press(button(page, "Cancel"));
    await page.goto(match);
    await press(button(page, "Resume"));
    await finishMatch(page);
    await press(link(page, "Review"));
    await expect(page.getByText("2 of 6")).toBeVisible();
    await expect(word(page, "zzz")).toContainText("found");
    await expect(word(page, "zzzzz")).not.toContainText("found");
  });
});
