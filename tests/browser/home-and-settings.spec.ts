// Browser tests of the pages around the games: the home page and its size, the settings, and wrong addresses.
import { gzipSync } from "node:zlib";
import { expectAccessible } from "./testing/assertions.ts";
import { button, link, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { readSample, storeVersion1 } from "./testing/storage.ts";

const HOME_BUDGET = 125_000;

test("the home page loads at most 125 kB of gzipped script, and no game's rules", { tag: "@laptop" }, async ({
  page,
}) => {
  const scripts: Promise<Buffer>[] = [];
  const addresses: string[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() !== "script") return;
    scripts.push(response.body());
    addresses.push(response.url());
  });
  await page.goto("./");
  await expect(page.getByRole("article").first()).toBeVisible();
  await expect(page.locator(".game-picture > svg")).toHaveCount(await page.getByRole("article").count());
  await expect(page.locator(".game-card .pill")).toHaveCount(5);
  const bodies = await Promise.all(scripts);
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`The home page loads ${bytes} bytes of gzipped script`);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThanOrEqual(HOME_BUDGET);
  expect(addresses.filter((address) => /-(rules|screens)-/.test(address))).toEqual([]);
  await expectAccessible(page);
});

test("the home page shows every game's Play at once, and nothing moves as it loads", async ({ page, isMobile }) => {
  await storeVersion1(page, JSON.parse(readSample("stored/browser-1.json")));
  for (const size of isMobile ? [page.viewportSize(), { width: 360, height: 640 }] : [page.viewportSize()]) {
    await page.setViewportSize(size);
    await page.goto("./");
    await expect(page.locator(".game-card .pill")).toHaveCount(5);
    await expect(page.locator(".unfinished-matches")).toBeVisible();
    await expect(button(page, "Join with a code")).toBeVisible();
    for (const play of await page.locator(".game-card .primary").all()) await expect(play).toBeInViewport({ ratio: 1 });
    const shift = await page.evaluate(async () => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    // The font's arrival moves text by a pixel or two.
    expect(shift).toBeLessThan(0.005);
  }
});

test("language, theme and sound are chosen in the settings, and kept", { tag: "@phone" }, async ({ page }) => {
  await page.goto("./");
  await press(button(page, "Settings"));
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("slider", { name: "Sound effects" }).fill("0");
  await press(page.getByRole("radio", { name: "Français" }));
  await expect(page.getByRole("dialog", { name: "Réglages" })).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByRole("heading", { name: "Bataille navale" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 26, 43)");
  await press(button(page, "Réglages"));
  await expect(page.getByRole("slider", { name: "Effets sonores" })).toHaveValue("0");
});

test.describe("in a French browser with a dark theme", () => {
  test.use({ locale: "fr-CA", colorScheme: "dark" });

  test("every game has its page, its rules, its setup and its original board", { tag: "@phone" }, async ({ page }) => {
    await page.goto("./");
    await expect(page.getByRole("article")).toHaveCount(5);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 26, 43)");
    for (const card of await page.getByRole("article").all()) {
      await press(link(card, "Modes"));
      for (const [name, landmark] of [
        [/^Règles$/, ".help"],
        [/^Sur mesure/, ".setup"],
        [/^Règles d’origine/, ".stage"],
      ]) {
        await press(page.getByRole("link", { name }));
        await expect(page.locator(landmark)).toBeVisible();
        await expectAccessible(page);
        await page.goBack();
      }
      await press(link(page, "Accueil"));
    }
    await press(link(page, "Crédits"));
    await expect(page.getByText("game-icons.net")).toBeVisible();
  });
});

test("a wrong address offers a way home", { tag: "@laptop" }, async ({ page }) => {
  await page.goto("./#/chess");
  await expect(page.getByRole("alert")).toContainText("There is no such page");
  await page.goto("./#/naval/play/0123");
  await expect(page.getByRole("alert")).toContainText("This browser holds no match at this address");
  await expectAccessible(page);
  await press(link(page.getByRole("alert"), "Home"));
  await expect(page.getByRole("article").first()).toBeVisible();
});

test("damaged preferences give the defaults", { tag: "@laptop" }, async ({ page }) => {
  await page.addInitScript(() => {
    const setup = { options: { size: 99 }, players: [] };
    localStorage.setItem("quadrille.preferences", JSON.stringify({ language: 7, theme: [], "setup.naval": setup }));
  });
  await page.goto("./#/naval/new");
  await expect(page.getByRole("gridcell")).toHaveCount(100);
});

test("the language button keeps the focus", { tag: "@laptop" }, async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "FR" }).press("Enter");
  await expect(page.getByRole("button", { name: "EN", exact: true })).toBeFocused();
});

test("a page whose release is gone from the server reloads itself, once", { tag: "@laptop" }, async ({
  page,
  consoleErrors,
}) => {
  await page.goto("./");
  await page.getByRole("region", { name: "Today’s challenges" }).waitFor();
  let upgraded = true;
  await page.route("**/assets/*.js", (route) => (upgraded ? route.fulfill({ status: 404 }) : route.fallback()));
  await page.route(new URL(page.url()).href, (route) => {
    upgraded = false;
    return route.fallback();
  });
  await page.evaluate(() => (location.hash = "#/credits"));
  await expect(page.getByRole("heading", { name: "Credits", level: 1 })).toBeVisible();
  expect(consoleErrors.splice(0).join()).toContain("404");
});
