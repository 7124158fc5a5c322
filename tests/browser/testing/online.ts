// Helpers for browser tests of online play: a browser for each player, invitations, and playing a match to its end.
import type { Page } from "@playwright/test";
import { button } from "./controls.ts";
import {
  test as base,
  expect,
  fixSeeds,
  hidePrerenderedPage,
  hideTips,
  spaceOutPresses,
  stopSceneryAndSound,
} from "./fixtures.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** `newPlayer` opens another person's browser. Each gets different seeds, or they would all draw the same token. */
export const test = base.extend({
  newPlayer: async ({ browser, consoleErrors }, use, { title, repeatEachIndex }) => {
    const contexts = [];
    let seed = [...title].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1e9, repeatEachIndex);
    await use(async (settings = {}) => {
      const context = await browser.newContext(settings);
      contexts.push(context);
      context.on("console", (message) => message.type() === "error" && consoleErrors.push(message.text()));
      context.on("weberror", (failure) => consoleErrors.push(String(failure.error())));
      await spaceOutPresses(context);
      await hidePrerenderedPage(context);
      await hideTips(context);
      await stopSceneryAndSound(context);
      const page = await context.newPage();
      await fixSeeds(page, ++seed);
      return page;
    });
    for (const context of contexts) await context.close();
  },
});

export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });
export const resultHeading = (page: Page) => page.locator(".end-outcome h2");

/** From the setup page, opens the online dialog and presses the button named `choice`, for a match right now. */
export async function goOnline(page: Page, name: string, choice: string, clock?: string) {
  await button(page, "Play online").click();
  await page.getByLabel("Your name").fill(name);
  for (const now of await page.getByRole("radio", { name: "Right now" }).all()) await now.check();
  if (clock) await page.getByLabel("Clock per move").selectOption(clock);
  await button(page, choice).click();
}

/** From the setup page, creates an online match. Returns its invitation link. */
export async function invite(page: Page, name: string, clock?: string) {
  await goOnline(page, name, "Invite friends", clock);
  return page.getByLabel("Link to share").inputValue();
}

export async function takeSeat(page: Page, name: string, link?: string) {
  if (link) await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Sit down").click();
  await page.locator(".stage").waitFor();
}

export async function resign(page: Page) {
  await button(page, "Settings").click();
  await button(page, "Give up this match").click();
  await button(page, "Yes, give up").click();
}

/** Calls `move` on each page in turn, until they all show the end screen. */
export async function playOut(pages: Page[], move: (page: Page) => Promise<unknown>) {
  const playRound = async () => {
    for (const page of pages) await move(page);
    return Promise.all(pages.map((page) => resultHeading(page).isVisible()));
  };
  await expect.poll(playRound, { intervals: [50], timeout: 120_000 }).not.toContain(false);
}

/** Loses a SameGame match by raising the stack. It runs in real time, because the server keeps the clock. */
export function raiseToTheTop(page: Page) {
  return playOut([page], () => page.keyboard.press("KeyR", { delay: 100 }));
}

/** Closes every page, and then a server that the test has stopped and started. The browser reports each failed request. */
export async function stopOwnServer(server, { browser, consoleErrors }) {
  for (const page of browser.contexts().flatMap((context) => context.pages())) await page.close();
  await server?.stop();
  consoleErrors.splice(
    0,
    Infinity,
    ...consoleErrors.filter((error) => !/net::ERR_|WebSocket|status of 40[14]/.test(error)),
  );
}
