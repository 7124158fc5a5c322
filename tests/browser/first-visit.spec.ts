// Browser tests of a first visit on a slow connection: what works before the app, or a word list, has arrived.
import { expectAccessible } from "./testing/assertions.ts";
import { button, link } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";

test.use({ showPrerendered: true });

/** Keeps the matching files from arriving, until the returned function is called. */
async function holdBack(page, pattern) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

const APP = /assets\/index-.*\.js$/;

test("the home page shows before the app has arrived, and Play leads to the lesson", async ({ page }) => {
  const release = await holdBack(page, APP);
  await page.goto("./", { waitUntil: "commit" });
  const card = page.getByRole("article", { name: "Chain Shot" });
  await expect(page.locator(".game-picture > svg")).toHaveCount(5);
  await expect(button(page, "Settings")).toBeHidden();
  await expect(page.locator(".navigation-progress")).toBeHidden();

  const screens = page.waitForRequest(/chainshot-screens-.*\.js$/);
  await link(card, "Play").click();
  await screens;
  await expect(page.locator(".navigation-progress")).toBeVisible();
  release();
  await expect(page).toHaveURL(/#\/chainshot\/lesson$/);
  await expect(page.locator("[data-highlighted]").first()).toBeVisible();
  await expect(page.locator(".prerendered")).toHaveCount(0);
});

test("the app takes the place of that page without moving or recolouring it", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("quadrille.preferences", '{"language":"fr","theme":"dark"}'));
  const release = await holdBack(page, APP);
  await page.goto("./", { waitUntil: "commit" });
  await expect(link(page, "Jouer")).toHaveCount(5);
  const look = () =>
    page.locator(".game-card .primary").evaluateAll(async (links) => {
      await document.fonts.load('1em "Nunito Variable"');
      return links.map((one) => [one.textContent, one.offsetTop, one.offsetLeft, getComputedStyle(one).background]);
    });
  const before = await look();
  const fills = () =>
    page.locator(".game-picture svg *").evaluateAll((all) => all.map((one) => getComputedStyle(one).fill));
  const fillsBefore = await fills();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  release();
  await expect(page.locator(".game-card .pill")).toHaveCount(5);
  expect(await look()).toEqual(before);
  expect(await fills()).toEqual(fillsBefore);
  await expectAccessible(page);
});

test("the games are fetched while the player chooses one", { tag: "@laptop" }, async ({ page }) => {
  const fetched = new Set();
  page.on("requestfinished", (request) => fetched.add(/(\w+)-screens-.*\.js$/.exec(request.url())?.[1]));
  await page.goto("./");
  await expect.poll(() => [...fetched].filter(Boolean)).toHaveLength(5);
});

test("the Hidden Words lesson starts without its word list, and a word waits for it", async ({ page }) => {
  const release = await holdBack(page, /english-words/);
  await page.goto("./#/words/lesson");
  await page.locator("[data-highlighted]").click();
  await button(page, "Next").click();
  await page.getByRole("textbox").fill("cat");
  await page.keyboard.press("Enter");
  await expect(page.locator(".lesson-card")).toContainText("still loading");
  release();
  await expect(button(page, "Next")).toBeVisible();
});

test("a page that opens while another language is loading gets that language too", async ({ page }) => {
  const release = await holdBack(page, /assets\/text-fr-/);
  await page.goto("./");
  await button(page, "FR").click();
  await page.getByRole("article", { name: "Chain Shot" }).getByRole("link", { name: "Play" }).click();
  await expect(page.locator("[data-highlighted]").first()).toBeVisible();
  release();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.locator(".lesson-card")).toContainText("groupe");
});

test("if the app could not be downloaded, the next press tries again", async ({ page, consoleErrors }) => {
  await page.route(APP, (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await link(page.getByRole("article", { name: "Chain Shot" }), "Play").click();
  await expect(page.locator("[data-highlighted]").first()).toBeVisible();
  expect(consoleErrors.splice(0)).toContainEqual(expect.stringContaining("ERR_FAILED"));
});
