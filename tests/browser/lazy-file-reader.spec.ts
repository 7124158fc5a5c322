// Checks that the browser downloads jschardet, the large library that detects a file's encoding, only when the player
// opens a file.
import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { groups, removeGroup } from "./testing/chainshot.ts";
import { button, press } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { fireAt } from "./testing/naval.ts";
import { diagramOf, dragRight, findClear, startPlaying } from "./testing/panels.ts";
import { dropFile } from "./testing/storage.ts";
import { foundWords, rollDice, typeWord } from "./testing/words.ts";

const ASSETS = "dist/site/assets";

/** Returns the built scripts that hold jschardet, recognised by an encoding that nothing else names. */
const detectorFiles = () =>
  readdirSync(ASSETS).filter((name) => name.endsWith(".js") && readFileSync(`${ASSETS}/${name}`).includes("ptcp154"));

/** Opens the home page. The list that it returns grows with each request for jschardet. */
async function openHomePage(page: Page): Promise<string[]> {
  const files = detectorFiles();
  expect(files).not.toEqual([]);
  const requests: string[] = [];
  page.context().on("request", (request) => {
    if (files.some((name) => request.url().endsWith(name))) requests.push(request.url());
  });
  await page.goto("./");
  await expect(page.getByRole("article").first()).toBeVisible();
  return requests;
}

const FIRST_MOVES: Record<string, (page: Page) => Promise<void>> = {
  async naval(page) {
    await page.getByRole("radio", { name: "Practice" }).check();
    await press(button(page, "Play"));
    await fireAt(page, "A1");
  },
  async island(page) {
    await press(button(page, "Play"));
    await press(button(page, "End turn"));
  },
  async words(page) {
    await press(button(page, "Play"));
    const [longest] = await rollDice(page);
    await typeWord(page, longest.spelling);
    await expect(foundWords(page)).toHaveCount(1);
  },
  async panels(page) {
    await page.getByRole("radio", { name: "Endless" }).check();
    await startPlaying(page);
    await expect.poll(() => diagramOf(page)).toMatch(/[1-9A-Za-z]/);
    await dragRight(page, await findClear(page));
  },
  async chainshot(page) {
    await press(button(page, "Play"));
    await removeGroup(groups(page).first());
  },
};

test("no game fetches the encoding detector until a file is dropped", { tag: "@laptop" }, async ({ page }) => {
  const requests = await openHomePage(page);
  for (const [game, playFirstMove] of Object.entries(FIRST_MOVES)) {
    await page.goto(`./#/${game}/custom`);
    await page.locator(".setup").waitFor();
    await playFirstMove(page);
    expect(requests, game).toEqual([]);
  }
  await dropFile(page, "Dear Zoé,");
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  expect(requests).toHaveLength(1);
});

test("Chain Shot's setup page fetches the encoding detector when a position is picked", { tag: "@laptop" }, async ({
  page,
}) => {
  const requests = await openHomePage(page);
  await page.goto("./#/chainshot/custom");
  await expect(button(page, "Play")).toBeVisible();
  expect(requests).toEqual([]);
  const buffer = Buffer.from("\ufeffRGBB\r\nRRGB", "utf16le");
  await page.locator("input[type=file]").setInputFiles({ name: "board.txt", mimeType: "text/plain", buffer });
  await expect(button(page, "Deal at random")).toBeVisible();
  expect(requests).toHaveLength(1);
});
