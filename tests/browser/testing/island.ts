// Locators and actions with which browser tests play Sunken Island.
import type { Page } from "@playwright/test";
import { button, fastForwardUntil, playAgainButton, press } from "./controls.ts";

export const tiles = (page: Page, name: RegExp) => page.getByRole("gridcell", { name });
export const tileAt = (page: Page, cell: string) => tiles(page, new RegExp(`^${cell},`));
export const actionsLeft = (page: Page) => page.getByRole("img", { name: /actions? left/ });

export const chooseOption = (page: Page, group: string, name: string) =>
  page.getByRole("radiogroup", { name: group }).getByRole("radio", { name, exact: true }).check();

/** Opens the setup page and chooses two players. `second` is the label of who plays the second seat. */
export async function chooseTwoExplorers(page: Page, second = "Easy bot") {
  await page.goto("./#/island/custom");
  await chooseOption(page, "How many", "2");
  await chooseOption(page, "Who plays seat 2", second);
}

/** Ends turn after turn without acting, until the match or `turns` runs out. Needs `page.clock.install()`. */
export async function passTurns(page: Page, turns = Number.POSITIVE_INFINITY) {
  const end = playAgainButton(page);
  const endTurn = button(page, "End turn").and(page.locator(":enabled"));
  for (let turn = 0; turn < turns; turn++) {
    await fastForwardUntil(page, endTurn.or(end));
    if (await end.isVisible()) return;
    await press(endTurn);
  }
}

/**
 * Swims, discards or lets a card be drawn, if the screen asks for that. It finds and clicks the control in a single
 * script, because the match may move on between two.
 */
export function answerPrompt(page: Page) {
  return page.evaluate(() => {
    const swims = document.querySelector(".prompt")?.textContent.includes("where to swim");
    const buttons = [...document.querySelectorAll<HTMLElement>(".island-tools button")];
    const target = swims
      ? document.querySelector<HTMLElement>('[aria-label*="you can move here"]')
      : buttons.find((choice) => /^(Discard:|Draw)/.test(choice.ariaLabel ?? choice.textContent));
    target?.click();
  });
}
