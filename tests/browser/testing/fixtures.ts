// The Playwright `test` that every browser test uses: it fixes the random seeds, and fails on any console error.
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";

/**
 * A test presses faster than a person can aim, and the page would take that for a double click. So each press gets a
 * timestamp one second after the previous one, or a tenth of a second after it while `window.quickPresses` is set.
 */
export async function spaceOutPresses(context: BrowserContext) {
  await context.addInitScript(() => {
    let time = 0;
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => (time += window.quickPresses ? 100 : 1000), true);
    Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => time });
  });
}

/** Gives a page the same seeds on every run, and different ones after each reload. */
export async function fixSeeds(page: Page, from = 1) {
  await page.addInitScript((first) => {
    let state = first;
    try {
      state = Number(sessionStorage.getItem("test-seed") ?? first);
    } catch {}
    crypto.getRandomValues = (array) => {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      for (const index of bytes.keys()) {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        bytes[index] = state >>> 24;
      }
      try {
        sessionStorage.setItem("test-seed", String(state));
      } catch {}
      return array;
    };
  }, from);
}

function addStyle(context: BrowserContext, css: string) {
  return context.addInitScript((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  }, css);
}

/** The home page that shows before the app has loaded has only its links. Without it, a test waits for the real one. */
export async function hidePrerenderedPage(context: BrowserContext) {
  await addStyle(context, ".prerendered { display: none }");
}

/** A tip floats over some controls until the player presses something, and a test cannot press through it. */
export async function hideTips(context: BrowserContext) {
  await addStyle(context, ".tip-bubble { display: none !important }");
}

/**
 * Stops the scenery and keeps the page silent, as it is before a first press. Both would use the processor throughout
 * a test.
 */
export async function stopSceneryAndSound(context: BrowserContext) {
  await addStyle(context, ".ambient { animation: none !important }");
  await context.addInitScript(() => {
    Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } });
  });
}

/** `consoleErrors` must be empty when a test ends. A test that expects errors removes them from it. */
export const test = base.extend<{
  consoleErrors: string[];
  showTips: boolean;
  showPrerendered: boolean;
  playsSound: boolean;
}>({
  /** The phone plays every game with its sounds, so the laptop need not. */
  playsSound: [({ isMobile }, use) => use(isMobile), { option: true }],
  showTips: [false, { option: true }],
  showPrerendered: [false, { option: true }],
  consoleErrors: [
    async ({ page, context, showTips, showPrerendered, playsSound }, use) => {
      const errors: string[] = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (failure) => errors.push(String(failure.error())));
      await spaceOutPresses(context);
      if (!showPrerendered) await hidePrerenderedPage(context);
      if (!showTips) await hideTips(context);
      if (!playsSound) await stopSceneryAndSound(context);
      await fixSeeds(page);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
