import AxeBuilder from "@axe-core/playwright";
import { type BrowserContext, test as base, expect, type Locator, type Page } from "@playwright/test";

/**
 * A test presses faster than a person can aim, and the page would take that for a double click. So each press is dated
 * a second after the last, or while `window.doubling` is set, a tenth of a second after it.
 */
export async function pacePresses(context: BrowserContext) {
  await context.addInitScript(() => {
    let time = 0;
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => (time += window.doubling ? 100 : 1000), true);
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

/** Every test gets fixed seeds, and fails on any error in the console. */
export const test = base.extend<{ consoleErrors: string[] }>({
  consoleErrors: [
    async ({ page, context }, use) => {
      const errors: string[] = [];
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (failure) => errors.push(String(failure.error())));
      await pacePresses(context);
      await fixSeeds(page);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
/** The first button of an end screen. */
export const again = (page: Page) => button(page, /^(Rematch|Play again)$/);
export const link = (page: Page | Locator, name: string) => page.getByRole("link", { name, exact: true });

/** Runs the page's clock ahead until something shows, so that no bot's pause is waited for. It needs `page.clock.install`. */
export async function hurryUntil(page: Page, target: Locator) {
  const hurry = async () => {
    await page.clock.fastForward(3000);
    return target.count();
  };
  await expect.poll(hurry, { intervals: [0] }).toBeGreaterThan(0);
}

/** For what does not depend on the screen's size. */
export const onLaptopOnly = () => test.skip(({ hasTouch }) => hasTouch, "It is the same on a phone");

export const isTouch = () => test.info().project.use.hasTouch === true;

/** A tap on a phone, a click on a laptop. */
export const press = (target: Locator) => (isTouch() ? target.tap() : target.click());

/** No axe violation, no text shown as its key, nothing wider than the window. */
export async function expectSound(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"])
    .analyze();
  expect(
    violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map((node) => `${node.html} ${node.failureSummary}`).join("\n")}`,
    ),
  ).toEqual([]);
  const text = await page.locator("body").innerText();
  expect(text.replaceAll("game-icons.net", "")).not.toMatch(/\b[a-z]+\.[a-z][\w-]+|\{\{/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()?.width ?? 0,
  );
}

const WINDOWS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 820, height: 1180 },
  { width: 2560, height: 1440 },
];

/** A match never scrolls: its boards and controls are all in view, from a small phone to a large monitor. */
export async function expectToFit(page: Page) {
  const usual = page.viewportSize();
  for (const size of [...WINDOWS, usual]) {
    await page.setViewportSize(size);
    const outside = () =>
      page.evaluate(() =>
        [...document.querySelectorAll("main :is(.button, .board, input, canvas)")]
          .filter((element) => {
            const box = element.getBoundingClientRect();
            return (
              box.width > 0 &&
              (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
            );
          })
          .map((element) => element.outerHTML.slice(0, 120)),
      );
    await expect.poll(outside, `${size.width}×${size.height}`).toEqual([]);
  }
}
