// Browser tests of the definitions of words in Hidden Words, and of the report on a word list that a player loads.
import { expectAccessible } from "./testing/assertions.ts";
import { button, isTouch, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { chooseFile } from "./testing/storage.ts";

async function openWord(page, word) {
  const chip = page.getByRole("button", { name: new RegExp(`^${word} \\d`) });
  await press(chip);
  if (isTouch()) await press(chip);
  return page.getByRole("dialog");
}

test("a word opens on its base form and definition, fetched only then and only from the site", async ({
  page,
  baseURL,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const tables = () => requests.filter((url) => /\/(en|fr)-[a-z]-.*json$/.test(url));
  await page.goto("./#/words/solver");
  await page.getByRole("textbox").fill("GEE/TSE/URD");
  await expect(page.getByText(/\d offensive words? (is|are) hidden/)).toBeVisible();
  expect(tables()).toEqual([]);
  const dialog = await openWord(page, "geese");
  await expect(dialog).toContainText(/A form of goose noun.*web-footed/);
  await expect(dialog.getByRole("link")).toHaveAttribute("href", "https://en.wiktionary.org/wiki/goose");
  await expectAccessible(page);
  await press(button(page, "Close"));

  await page.getByRole("radio", { name: "French" }).check();
  await page.getByRole("textbox").fill("NAS/IAS/TXX");
  await expect(await openWord(page, "nassait")).toContainText("A form of nasser");
  expect([tables().length, requests.filter((url) => !url.startsWith(baseURL))]).toEqual([2, []]);
});

test("a list says how it was read and what it does not suit, and the Solver takes it", { tag: "@laptop" }, async ({
  page,
}) => {
  await page.goto("./#/words/custom");
  await chooseFile(
    page,
    "Load a word list",
    Buffer.from("maison;house\nchien;dog\ncañon;canyon\narbre;tree"),
    "Mots.csv",
  );
  const list = page.getByRole("group", { name: "Word list" });
  await expect(list).toContainText("It begins: maison, chien, cañon, arbre.");
  await expect(page.getByText("Ñ is played as N")).toBeVisible();
  await press(button(page, "Play in French"));
  await expect(page.getByText("This list seems to be French")).toBeHidden();
  await expectAccessible(page);
  await press(button(page, "Read them all"));
  await expect(list.getByRole("option")).toHaveText(["The usual word list", "Mots.csv (8 words)"]);

  await page.goto("./#/words/solver");
  await page.getByRole("textbox", { name: /letters of your tray/ }).fill("DOG/XXX/XXX");
  await expect(page.getByRole("option", { name: "Mots.csv", selected: true })).toBeAttached();
  await expect(page.locator(".words-answers [lang]")).toHaveText(["dog"]);
});
