// Playwright's configuration: the browser tests run against the built server, as a phone and as a laptop.
// The layout tests run in three browser engines.
import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findTestBrowser } from "./scripts/steps/find-browser.mjs";

// Chromium's toolbar is itself a web page, which costs a second of processor time in each test.
// This list replaces Playwright's, so it repeats the entries that keep the browser off the network and drop no input.
const DISABLED_FEATURES = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
  "PreloadTopChromeWebUI,InitialWebUI,AimEnabled,LensOverlay,DestroyProfileOnBrowserClose,PaintHolding",
  "HttpsUpgrades,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch",
].join();

const executablePath = await findTestBrowser();

/** The layout tests open each screen in one window, and resize it. `tests/layout/testing/driver.ts` drives the browser. */
const layout = (engine) => ({
  name: `layout-${engine}`,
  testDir: "tests/layout",
  metadata: { engine },
  use: { locale: "fr-FR", viewport: { width: 390, height: 844 }, hasTouch: true, screenshot: "off" },
});

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Some tests wait in real time, as for an online match's clock, so one more worker than cores keeps them all busy.
  workers: availableParallelism() + 1,
  retries: 0,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    // Each test has a new profile, into which the service worker would download the whole site.
    serviceWorkers: "block",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath,
      args: [
        "--disable-quic",
        "--disable-gpu",
        "--disable-software-rasterizer",
        `--disable-features=${DISABLED_FEATURES}`,
      ],
    },
  },
  projects: [
    // Every test runs on both devices, unless it has `{ tag: "@phone" }` or `{ tag: "@laptop" }`.
    {
      name: "phone",
      grepInvert: /@laptop/,
      use: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
    },
    {
      name: "laptop",
      grepInvert: /@phone/,
      // Animating a large window without a graphics card is costly, so the phone covers the animations.
      use: { viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" },
    },
    ...["chromium", "webkit", "firefox"].map(layout),
  ],
  webServer: {
    command: `"${process.execPath}" dist/node/quadrille.js serve --host 127.0.0.1 --port 0 --data test-results/data --rate-limit 1000`,
    // The system picks a free port. Playwright stores the named group in the variable that `baseURL` defaults to.
    wait: { stdout: /(?<playwright_test_base_url>http:\/\/127\.0\.0\.1:\d+\/)/ },
  },
});
