// Declares the layout tests: each opens a screen, and checks it in windows of every size and with large text.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { type Driver, playwrightDriver } from "./driver.ts";
import { findFaults } from "./find-faults.ts";
import { Site } from "./site.ts";
import { startWebDriver } from "./webdriver.ts";

interface WindowSize {
  readonly width: number;
  readonly height: number;
  /** The size of the text, as a percentage of the usual. */
  readonly text?: number;
}

const PHONE: WindowSize = { width: 390, height: 844 };
const LAPTOP: WindowSize = { width: 1440, height: 900 };
/** Every engine checks these. The check ends on the first, so a test goes on in that window. */
const WINDOWS: readonly WindowSize[] = [
  PHONE,
  { ...PHONE, text: 200 },
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 390, height: 400 },
  LAPTOP,
];
/** Only Chromium checks these too, and the large windows that a test adds, since the other engines are slower. */
const CHROMIUM_WINDOWS: readonly WindowSize[] = [
  { ...PHONE, text: 150 },
  { width: 820, height: 1180 },
  { ...LAPTOP, text: 200 },
];
export const LARGE_MONITOR: WindowSize = { width: 2560, height: 1440 };
/** What is left of a small phone's window under its keyboard. */
export const KEYBOARD_OPEN: WindowSize = { width: 360, height: 330 };

/** A folder into which to save a screenshot of every screen at every size. */
const { QUADRILLE_SCREENSHOTS } = process.env;

export const test = base.extend<{ site: Site }, { webDriver: Driver | undefined }>({
  /** WebKit and Firefox are slow to start, so one window serves all of a worker's tests. */
  webDriver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
    async ({}, use, { project }) => {
      const { engine } = project.metadata;
      const driver =
        engine === "chromium" ? undefined : await startWebDriver(engine, process.env.PLAYWRIGHT_TEST_BASE_URL);
      await use(driver);
      await driver?.close();
    },
    { scope: "worker" },
  ],
  site: async ({ page, webDriver, baseURL }, use) => {
    const site = new Site(webDriver ?? playwrightDriver(page, baseURL));
    await site.driver.resize(PHONE.width, PHONE.height);
    await site.openAnew();
    await use(site);
  },
});

/** Checks the screen that is open, in every window, and then its accessibility. A test may call it at each of its steps. */
export async function expectCleanLayout({ driver }: Site, screen: string, moreWindows: readonly WindowSize[] = []) {
  const faults = [];
  const isChromium = test.info().project.metadata.engine === "chromium";
  const extra = isChromium ? [...moreWindows, ...CHROMIUM_WINDOWS] : moreWindows.filter(({ width }) => width < 1000);
  const windows = [...extra, ...WINDOWS.toReversed()];
  // The check reads boxes and no pixel, and painting each size would take longer than all the rest.
  const setOpacity = (opacity) => driver.run((opacity) => document.body.style.setProperty("opacity", opacity), opacity);
  if (!QUADRILLE_SCREENSHOTS) await setOpacity("0");
  for (const { width, height, text = 100 } of windows) {
    await driver.resize(width, height);
    await driver.run(async (text) => {
      document.documentElement.style.fontSize = `${text}%`;
      await document.fonts.ready;
      // What a script lays out follows a resize by a frame.
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    }, text);
    const size = `${width}x${height}-${text}`;
    faults.push(...(await driver.run(findFaults)).map((fault) => `${size}: ${fault}`));
    if (!QUADRILLE_SCREENSHOTS) continue;
    mkdirSync(QUADRILLE_SCREENSHOTS, { recursive: true });
    writeFileSync(join(QUADRILLE_SCREENSHOTS, `${screen.replace(/\W+/g, "-")}-${size}.png`), await driver.screenshot());
  }
  await setOpacity("");
  faults.push(...((await driver.findAxeViolations?.()) ?? []));
  expect.soft(faults, screen).toEqual([]);
}
