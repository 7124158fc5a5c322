// Locators and actions with which browser tests play Sunken Island.
import type { Page } from "@playwright/test";
import bots from "../../../src/games/island/bots/index.ts";
import rules from "../../../src/games/island/rules/index.ts";
import { Match } from "../../../src/kernel/match.ts";
import type { MatchRecord } from "../../../src/kernel/record.ts";
import { accepted } from "../../../src/kernel/testing/random-play.ts";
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

/**
 * Returns moves with which the first seat wins a match from where its record ends, beside an expert team-mate. The bots
 * use no chance, so the page's team-mate answers as it does here.
 */
export async function findWinningMoves(record: MatchRecord) {
  for (const level of ["expert", "medium", "easy"]) {
    const match = accepted(await Match.replay(rules, record));
    const team = [level, "expert"].map((bot, seat) => bots[bot].create({ seat, options: record.options }));
    const moves = [];
    while (!match.outcome) {
      const [seat] = match.waitingFor;
      const { move } = team[seat].decide(match.view(seat));
      accepted(match.play(seat, move, 0));
      if (seat === 0) moves.push(move);
    }
    if (match.outcome.winners.includes(0)) return moves;
  }
  throw new Error(`No bot wins with the seed ${record.seed}.`);
}

const KEYS_BUTTONS = { dry: "Dry", search: "Search", give: "Give", take: "Take", end: "End turn" };

/** Waits for the player's turn in a match of Keys, and makes a move. Needs `page.clock.install()`. */
export async function playKeysMove(page: Page, { type, cell, element }) {
  const endTurn = button(page, "End turn").and(page.locator(":enabled"));
  if (!(await endTurn.isVisible())) await fastForwardUntil(page, endTurn);
  if (type !== "move") await press(button(page, KEYS_BUTTONS[type]));
  if (type === "give") await press(button(page, new RegExp(`^${element} key`, "i")));
  if (cell !== undefined) await press(page.locator(`[data-cell="${cell}"]`));
}
