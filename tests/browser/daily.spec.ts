// Browser tests of the daily challenge: which attempt counts, and streaks.
import { games } from "../../src/catalog/games.ts";
import { expectAccessible } from "./testing/assertions.ts";
import { groups, playToEnd } from "./testing/chainshot.ts";
import { button, link } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";

const today = (page) => page.getByRole("region", { name: "Today’s challenges" });
const row = (page) => today(page).getByRole("link", { name: /Chain Shot/ });
const challengeResult = (page) => page.getByRole("region", { name: /^Challenge of/ });

async function readBoard(page) {
  await expect(page.getByRole("gridcell")).toHaveCount(100);
  return page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel).join());
}

test.describe("far from Greenwich", { tag: "@laptop" }, () => {
  test.use({ timezoneId: "Pacific/Kiritimati" });

  test("an attempt runs past midnight, a second does not count, and a missed day ends the streak", async ({ page }) => {
    await page.route("**/server.json", (route) => route.fulfill({ json: { online: false } }));
    await page.clock.setFixedTime("2027-01-10T23:59:00Z");
    await page.goto("./");
    await expect(today(page).getByRole("link")).toHaveText(games.map(() => /Play$/));
    await row(page).click();
    await expect(page.locator(".tip-bubble")).toContainText("Today’s challenge: this board can be cleared.");
    const board = await readBoard(page);
    await page.clock.setFixedTime("2027-01-11T00:01:00Z");
    await playToEnd(page);
    await expect(challengeResult(page)).toContainText("Challenge of 10 January 2027");
    await expect(button(page, "Try again, for fun")).toHaveCount(0);

    await link(page, "Other challenges").click();
    await expect(today(page)).toContainText("1 day");
    await expect(row(page)).toContainText("Play");
    await row(page).click();
    const next = await readBoard(page);
    expect(next).not.toBe(board);
    await playToEnd(page);
    await expect(challengeResult(page)).toContainText("The expert did better");
    await expect(challengeResult(page).getByRole("textbox")).toHaveValue(
      /^Quadrille · Chain Shot · 11 January 2027\n-?\d+ points · Expert bot: [\d,]+ points\n2 days in a row\nhttp.*#\/chainshot\/daily$/,
    );
    const first = await challengeResult(page).locator("dd").first().innerText();

    await button(page, "Try again, for fun").click();
    expect(await readBoard(page)).toBe(next);
    await groups(page).last().click();
    await playToEnd(page);
    await expect(challengeResult(page)).toContainText(`Your first try is the one that counts: ${first}.`);
    await link(page, "Other challenges").click();
    await expect(row(page)).toContainText(first);
    await expectAccessible(page);

    await page.clock.setFixedTime("2027-01-13T00:01:00Z");
    await page.reload();
    await expect(row(page)).toContainText("Play");
    await expect(today(page).getByText(/\d days?/)).toHaveCount(0);
  });
});

test("an attempt that was left blank does not take the place of the one that was played", { tag: "@laptop" }, async ({
  page,
}) => {
  await page.goto("./#/chainshot/daily");
  await readBoard(page);
  const blank = page.url();
  await page.goto("./#/chainshot/daily");
  await expect(page).toHaveURL((url) => url.href !== blank && url.hash.includes("/play/"));
  await playToEnd(page);
  await page.goto(blank);
  await playToEnd(page);
  await expect(challengeResult(page)).toContainText("Your first try is the one that counts");
});

test("an attempt that could not be published is published at a second try", { tag: "@laptop" }, async ({
  page,
  consoleErrors,
}) => {
  await page.goto("./#/chainshot/daily");
  await readBoard(page);
  await playToEnd(page);
  await page.getByLabel("Your name").fill("Second try");
  await page.route("**/api/daily**", (route) => route.abort(), { times: 1 });
  await button(page, "Publish").click();
  await button(page, "Try again").click();
  await expect(page.locator(".daily-leaderboard [aria-current=true]")).toContainText("Second try");
  expect(consoleErrors.splice(0).join()).toContain("ERR_FAILED");
});
