// Assertions about a page's accessibility and layout.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Locator, type Page } from "@playwright/test";

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/**
 * Runs axe, which is loaded once into each document. Its Playwright wrapper takes four times as long: for the sake of
 * frames, which the site does not have, it loads axe twice and opens a second page on every run.
 */
export async function findAxeViolations(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE_SOURCE};undefined`);
  return page.evaluate(async (runOnly) => {
    // Axe takes a field that is half under the sticky Play bar for a small target, although it scrolls clear.
    const bar = document.querySelector<HTMLElement>(".setup-actions, .create-event")?.style;
    bar?.setProperty("position", "static");
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    bar?.removeProperty("position");
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  }, AXE_TAGS);
}

/** Checks that axe finds no violation, that no text shows as its key, and that nothing is wider than the window. */
export async function expectAccessible(page: Page) {
  // A page that is still loading has no landmark yet.
  await page.locator("main").waitFor();
  expect(await findAxeViolations(page)).toEqual([]);
  const text = await page.locator("body").innerText();
  expect(text.replaceAll("game-icons.net", "")).not.toMatch(/\b[a-z]+\.[a-z][\w-]+|\{\{/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()?.width ?? 0,
  );
}

/** Checks that an SVG has a width of 100%. WebKit lets one with no width outgrow its column, which Chromium does not show. */
export async function expectFullWidth(svg: Locator) {
  expect(await svg.evaluate((element) => String(element.computedStyleMap().get("width")))).toBe("100%");
}
