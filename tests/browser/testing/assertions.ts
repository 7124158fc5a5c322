import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** No axe violation, no text shown as its key, nothing wider than the window. */
export async function expectAccessible(page: Page) {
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

const WINDOW_SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 820, height: 1180 },
  { width: 2560, height: 1440 },
];

/** A match never scrolls: its boards and controls are all in view, from a small phone to a large monitor. */
export async function expectToFit(page: Page) {
  const usual = page.viewportSize();
  for (const size of [...WINDOW_SIZES, usual]) {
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
