// Helpers for the tests that take an empty profile through a game's lesson and the first step of its ladder.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, link, press } from "./controls.ts";
import { expect } from "./fixtures.ts";
import { chooseFile, downloadWith } from "./storage.ts";

const gameCard = (page: Page, name: string) => page.getByRole("article", { name });

/** What the lesson's golden frame is round. */
export const highlighted = (page: Page) => page.locator("[data-highlighted]");

/** Opens the home page, and presses a game's "Play". */
export async function playFromHome(page: Page, name: string) {
  await page.goto("./");
  await press(link(gameCard(page, name), "Play"));
}

/** Takes the lesson that is opening. `makeMove` makes the move of the step with that index. */
export async function takeLesson(page: Page, steps: number, makeMove: (step: number) => Promise<unknown>) {
  for (let step = 0; step < steps; step++) {
    await expect(page.getByText(`Lesson: ${step + 1} of ${steps}`)).toBeVisible();
    await makeMove(step);
    await press(page.getByRole("region", { name: "Lesson" }).getByRole("button", { name: /^(Next|Play)$/ }));
  }
}

/** Closes the dialog that opens the first step. */
export async function startFirstStep(page: Page) {
  await expect(page.getByRole("dialog", { name: /^Step 1:/ })).toBeVisible();
  await press(button(page, "Start"));
}

/** On the end screen of a passed step: finds its stars on the home page after a reload, and after a restore into an empty profile. */
export async function expectStarsKept(page: Page, name: string) {
  await expect(link(page, "Next step")).toBeVisible();
  const [earned] = await page.locator(".step-stars > .stars").getAttribute("aria-label");
  expect(Number(earned)).toBeGreaterThan(0);
  const stars = gameCard(page, name).getByRole("img", { name: /stars? of/ });
  await page.goto("./#/");
  await page.reload();
  await expect(stars).toHaveText(new RegExp(`^${earned}/`));

  await press(link(page, "My games"));
  const backup = readFileSync(await downloadWith(page, "Back up everything"));
  // This page names an icon, or the browser would ask for one and log a 404.
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto("./blank");
  await page.evaluate(() => {
    localStorage.clear();
    return new Promise((resolve) => (indexedDB.deleteDatabase("quadrille").onsuccess = () => resolve(null)));
  });
  await page.goto("./");
  await expect(stars).toHaveText(/^0\//);

  await press(link(page, "My games"));
  await chooseFile(page, "Restore", backup);
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("added");
  await press(button(page, "Close"));
  await page.goto("./#/");
  await expect(stars).toHaveText(new RegExp(`^${earned}/`));
}
