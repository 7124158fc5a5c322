// Browser tests of edge cases in saved matches: deleted and restored matches, daily challenges played twice, hidden
// tabs and lost database connections.
import { readFileSync } from "node:fs";
import { expectAccessible } from "./testing/assertions.ts";
import { groups, playToEnd, removeGroup } from "./testing/chainshot.ts";
import { button, link } from "./testing/controls.ts";
import { expect } from "./testing/fixtures.ts";
import { test } from "./testing/online.ts";
import { startWithPeople } from "./testing/setup.ts";
import {
  downloadWith,
  dropFile,
  holdDatabase,
  readSample,
  storedEntries,
  storedMatches,
  storeVersion1,
} from "./testing/storage.ts";

const rows = (page) => page.locator(".saved-row");
const confirm = (page, name) => page.getByRole("dialog").getByRole("button", { name }).click();
const backUp = async (page) => readFileSync(await downloadWith(page, "Back up everything"), "utf8");

async function deleteFirst(page) {
  const count = await rows(page).count();
  await button(page, "Delete").first().click();
  await confirm(page, "Delete");
  await expect(rows(page)).toHaveCount(count - 1);
}

test("a match that is deleted and loaded again keeps its date, and a backup takes its mark off", {
  tag: "@laptop",
}, async ({ page }) => {
  await page.clock.setFixedTime("2027-01-10T12:00:00Z");
  await startWithPeople(page, "chainshot", [""], { size: 6 });
  await playToEnd(page);
  const file = readFileSync(await downloadWith(page, "Save to a file"), "utf8");
  await page.goto("./#/games");
  const backup = await backUp(page);
  await deleteFirst(page);

  await page.clock.setFixedTime("2027-03-01T12:00:00Z");
  await dropFile(page, file);
  await page.getByRole("slider").waitFor();
  await page.goto("./#/games");
  await expect(rows(page)).toHaveText([/10 Jan 2027.*From a file/]);
  await dropFile(page, backup);
  await expect(page.getByText("1 was already here.")).toBeVisible();
  expect((await storedMatches(page)).map(({ marks }) => marks)).toEqual([[]]);
});

test("a second attempt at a challenge is marked, in another tab or once the first is deleted", {
  tag: "@laptop",
}, async ({ page, context }) => {
  await context.clock.setFixedTime("2027-01-10T18:30:00Z");
  await page.goto("./");
  await expect(page.getByText(/^New challenges at .*, in 5 h 30 min\.$/)).toBeVisible();
  await page.goto("./#/chainshot/daily");
  await groups(page).first().waitFor();
  const other = await context.newPage();
  await other.goto("./#/chainshot/daily");
  await removeGroup(groups(other).first());
  await storedEntries(other);
  await page.bringToFront();
  await playToEnd(page);
  await expect(page.locator(".end-outcome")).toContainText("Not the first try");

  await other.close();
  await page.goto("./#/games");
  await button(page, "Delete these").click();
  await confirm(page, "Delete");
  await expect(rows(page)).toHaveCount(0);
  await page.goto("./");
  await page.getByRole("link", { name: "Chain Shot Play for fun" }).click();
  await expect(page.locator(".tip-bubble")).toContainText("You have already tried today’s challenge");
  await playToEnd(page);
  await expect(page.locator(".end-outcome")).toContainText("Not the first try");
});

test("a first attempt enters the day's leaderboard, and does not enter it again once restored", {
  tag: "@laptop",
}, async ({ newPlayer }) => {
  const [before, after] = [await newPlayer(), await newPlayer()];
  await before.goto("./#/chainshot/daily");
  await playToEnd(before);
  await before.getByRole("textbox", { name: "Your name" }).fill("<b>Zoé</b>");
  await button(before, "Publish").click();
  await expect(before.locator(".daily-leaderboard [aria-current=true]")).toContainText("<b>Zoé</b>");
  await expectAccessible(before);
  const result = before.url();
  await before.goto("./#/games");
  await after.goto("./#/games");
  await dropFile(after, await backUp(before));
  await button(after, "Close")
    .and(after.getByRole("dialog", { name: "Backup restored" }).getByRole("button"))
    .click();
  await after.goto(result);
  await expect(after.locator(".daily-leaderboard").getByText("<b>Zoé</b>")).toHaveCount(1);
  await expect(after.getByText("only from the browser in which it was played")).toBeVisible();
});

test("a match that is left and opened again while its moves are being written goes on", { tag: "@laptop" }, async ({
  page,
}) => {
  await startWithPeople(page, "chainshot", [""], { size: 10 });
  await groups(page).first().waitFor();
  const address = page.url();
  const release = await holdDatabase(page);
  await removeGroup(groups(page).first());
  await removeGroup(groups(page).first());
  await link(page, "Home").click();
  await page.getByRole("article").first().waitFor();
  await page.goto(address);
  await page.getByRole("article").first().waitFor({ state: "detached" });
  await release();
  await removeGroup(groups(page).first());
  await expect.poll(() => storedEntries(page)).toHaveLength(3);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a dead database connection is opened again, and lasting storage is asked for at the first end", {
  tag: "@laptop",
}, async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      return transaction.apply(this, args);
    };
    window.persists = 0;
    StorageManager.prototype.persist = async () => ++window.persists > 0;
  });
  await startWithPeople(page, "chainshot", [""], { size: 6 });
  await removeGroup(groups(page).first());
  await page.evaluate(() => window.connection.close());
  await removeGroup(groups(page).first());
  await expect.poll(() => storedEntries(page)).toHaveLength(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(() => window.persists)).toBe(0);
  await playToEnd(page);
  await expect.poll(() => page.evaluate(() => window.persists)).toBe(1);
});

test("an untimed match counts no time in a hidden tab", { tag: "@laptop" }, async ({ page }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.clock.install();
  await startWithPeople(page, "chainshot", [""], { size: 6 });
  await setHidden(true);
  await page.clock.fastForward("05:00:00");
  await setHidden(false);
  await page.clock.fastForward("01:00:00");
  await removeGroup(groups(page).first());
  expect((await storedEntries(page)).map(({ at }) => Math.floor(at / 3_600_000))).toEqual([1]);
});

test("My games keeps its filter and its focus, and gives no win to someone who watched bots", {
  tag: "@laptop",
}, async ({ page }) => {
  await storeVersion1(page, JSON.parse(readSample("stored/browser-1.json")));
  await page.goto("./#/games");
  const filter = page.getByRole("combobox", { name: "Game" });
  await filter.selectOption("Hidden Words");
  await expect(rows(page)).toHaveCount(3);
  await link(page, "Replay").first().click();
  const slider = page.getByRole("slider");
  await slider.focus();
  await page.keyboard.press("l");
  await expect(slider).toHaveValue("1");
  await page.goBack();
  await expect(rows(page)).toHaveCount(3);
  await deleteFirst(page);
  await expect(rows(page).first().getByRole("link").first()).toBeFocused();

  const record = JSON.parse(readSample("records/naval-1.json"));
  await dropFile(
    page,
    JSON.stringify({ ...record, id: "bots", players: record.players.map(() => ({ name: "", bot: "easy" })) }),
  );
  await page.getByRole("slider").waitFor();
  await page.goto("./#/games");
  await page.getByRole("combobox", { name: "Result" }).selectOption("Bots only");
  await expect(rows(page)).toHaveText([/Easy bot 2 wins/]);
});

test("a file dropped when its reader cannot load gives a message, and not a blank page", { tag: "@laptop" }, async ({
  page,
  consoleErrors,
}) => {
  await page.goto("./");
  await page.getByRole("region", { name: "Today’s challenges" }).waitFor();
  await page.context().setOffline(true);
  await dropFile(page, readSample("records/naval-1.json").toString());
  await expect(page.getByRole("dialog")).toContainText("Check your connection");
  await button(page, "Close").click();
  await expect(page.getByRole("article")).toHaveCount(5);
  consoleErrors.splice(
    0,
    Infinity,
    ...consoleErrors.filter((error) => !/net::ERR_|Failed to fetch|preload/.test(error)),
  );
});

test("a stored win of someone who had left the duel to a bot is corrected", { tag: "@laptop" }, async ({ page }) => {
  await storeVersion1(page, JSON.parse(readSample("stored/browser-1-stand-in.json")));
  await page.goto("./#/games");
  await expect(rows(page).locator(".saved-result")).toHaveText(/^Bob wins!Online$/);
});
