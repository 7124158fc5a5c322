// Browser tests of the page of Hidden Words that prints a sheet of boards.
import type { Page } from "@playwright/test";
import { button, link } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";

async function countPdfPages(page: Page, format: string): Promise<number | undefined> {
  return (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

test("a sheet survives a reload, and prints its boards and then its answers", { tag: "@laptop" }, async ({ page }) => {
  const boards = page.locator(".words-sheet-board svg");
  await page.goto("./#/words");
  await page.getByRole("link", { name: /^Boards to print/ }).click();
  await expect(boards).toHaveCount(3);
  const first = await boards.allTextContents();
  await button(page, "Other boards").click();
  await expect(boards).not.toHaveText(first);
  await expect(boards).toHaveCount(3);
  const others = await boards.allTextContents();
  await page.reload();
  await expect(boards).toHaveText(others);

  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  for (const format of ["A4", "Letter"]) expect(await countPdfPages(page, format)).toBe(2);

  await page.emulateMedia({ media: "screen" });
  await link(page, "Hidden Words").click();
  await expect(page).toHaveURL(/\/#\/words$/);
});

test("a damaged address and a failed search each say so", { tag: "@laptop" }, async ({ page, consoleErrors }) => {
  await page.goto("./?sheet=fr-4-99#/words/print");
  await expect(page.getByRole("alert")).toContainText("does not lead to a sheet");
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = postMessage;
      this.dispatchEvent(new Event("error"));
    };
  });
  await button(page, "Other boards").click();
  await button(page, "Try again").click();
  await expect(button(page, "Print")).toBeEnabled();
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining("A worker failed")]);
});
