// Browser tests of edge cases in each game's screens: keyboard focus, reloads in mid-move, and unusual input.
import type { Page } from "@playwright/test";
import islandRules from "../../src/games/island/rules/index.ts";
import navalRules from "../../src/games/naval/rules/index.ts";
import { randomLayout } from "../../src/games/naval/rules/layout.ts";
import { Chance, streamOf } from "../../src/kernel/random.ts";
import { accepted, findMatch } from "../../src/kernel/testing/random-play.ts";
import { expectAccessible, expectFullWidth } from "./testing/assertions.ts";
import { cell, groups, prompt } from "./testing/chainshot.ts";
import { button, link } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { mainGrid } from "./testing/naval.ts";
import { chooseSeats } from "./testing/panels.ts";
import { resumeMatch } from "./testing/storage.ts";

const PEOPLE = [{ name: "Ann" }, { name: "Bob" }];

const cellNames = (page: Page) =>
  mainGrid(page)
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((one) => one.ariaLabel));

test.describe("Naval Battle", () => {
  test("a fleet being placed survives a reload, for its own seat and match only", { tag: "@laptop" }, async ({
    page,
  }) => {
    const startForTwo = async () => {
      await page.goto("./#/naval/custom");
      await page.getByRole("radio", { name: "Person" }).last().check();
      await button(page, "Play").click();
      await button(page, /ready/).click();
    };
    await startForTwo();
    await button(page, "Random").click();
    const address = page.url();
    const fleet = await cellNames(page);

    await startForTwo();
    await expect(button(page, "Clear")).toBeDisabled();

    await page.goto(address);
    await page.reload();
    await button(page, /ready/).click();
    await expect.poll(() => cellNames(page)).toEqual(fleet);
    await button(page, "Start the battle").click();
    await button(page, /ready/).click();
    await expect(prompt(page)).toBeFocused();
    await expect(button(page, "Clear")).toBeDisabled();
  });

  test("under a tornado, the hint leaves the warning and rings no cell", { tag: "@laptop" }, async ({ page }) => {
    const match = findMatch(navalRules, { game: "naval", options: {}, players: PEOPLE });
    const layout = randomLayout(match.options, new Chance(streamOf(match.header.seed, "layout")));
    for (const seat of [0, 1]) accepted(match.play(seat, { type: "place", ...layout }, 0));
    const tornado = layout.items.find(({ kind }) => kind === "tornado").cell;
    for (const cell of [tornado, layout.ships[0].cell]) match.play(match.waitingFor[0], { type: "missile", cell }, 0);
    await resumeMatch(page, match.record);
    await button(page, /ready/).click();
    await button(page, "Hint").click();
    await expect(page.locator(".naval-heat").first()).toBeVisible();
    await expect(prompt(page)).toContainText("the tornado will blow");
    await expect(page.locator(".naval-heat.best")).toHaveCount(0);
  });
});

test.describe("Sunken Island", { tag: "@laptop" }, () => {
  test("Give keeps the focus in the match, and a hint leaves the forced discard in view", async ({ page }) => {
    const setup = { game: "island", options: { rules: "cards" }, players: PEOPLE };
    const { record } = findMatch(islandRules, setup, (match) => {
      const position = () => match.state.position;
      if (position().roles[0] !== "messenger") return false;
      while (!match.outcome && position().turn < 5) {
        const [seat] = match.waitingFor;
        const move = position().drawing ? { type: "pass", window: position().draws } : { type: "end" };
        if (!match.play(seat, move, 0).ok) return false;
      }
      return (
        !match.outcome &&
        position().hands[1].length === 4 &&
        position().hands[0].filter((card) => card === "air").length > 1
      );
    });
    await resumeMatch(page, record);
    await expectFullWidth(page.locator(".island-team .island-piece").first());
    const give = async () => {
      await button(page, "Give").press("Enter");
      await page.getByRole("dialog").getByRole("button", { name: /Air/ }).press("Enter");
    };
    await give();
    await expect(button(page, "Give")).toBeFocused();
    await give();
    await expect(prompt(page)).toContainText("Bob: six cards");
    // The discard buttons have taken the place of Give.
    await expect(prompt(page)).toBeFocused();
    await button(page, "Risks").click();
    await expect(prompt(page)).toContainText("Bob: six cards");
    await button(page, "Hint").click();
    await expect(prompt(page)).toContainText("Bob must discard a card. Hint:");
  });
});

test("in Chain Shot, a first hint asks, and the price is then of the group that Enter removes", {
  tag: "@laptop",
}, async ({ page }) => {
  await page.goto("./#/chainshot/new");
  await groups(page).last().hover();
  await page.keyboard.press("ArrowDown");
  await expect(cell(page, "A1")).toBeFocused();
  await page.keyboard.press("h");
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Hint" }).press("Enter");
  await expect(prompt(page)).toContainText("ringed group");

  const expectPointsOfFocusedGroup = async () => {
    const size = Number(/group of (\d+)/.exec(await page.locator(":focus").getAttribute("aria-label"))[1]);
    await expect(page.locator(".chainshot-points")).toHaveText(`+${(size - 2) ** 2}`);
  };
  await expect(cell(page, "A1")).not.toBeFocused();
  await expectPointsOfFocusedGroup();
  const other = page.getByRole("gridcell", { name: /group of 5/ }).first();
  await other.hover();
  await expect(other).toBeFocused();
  await expectPointsOfFocusedGroup();
});

test.describe("SameGame", { tag: "@laptop" }, () => {
  test("keys are labelled by the keyboard, and rebound by a click that gives no focus", async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "keyboard", {
        value: {
          getLayoutMap: async () =>
            new Map([
              ["KeyW", "z"],
              ["KeyA", "q"],
            ]),
        },
      }),
    );
    await chooseSeats(page, 2);
    await expect(button(page, "Up Z")).toBeVisible();
    await button(page, "Raise R").dispatchEvent("click");
    await page.keyboard.press("x");
    await expect(button(page, "Raise X")).toBeVisible();
    await button(page, "Play").click();
    await expect(page.locator(".match-tips")).toContainText("Z Q S D and swap with Space, or use ↑ ← ↓ → and Enter");
  });

  test("a lesson that was skipped is not marked as done", async ({ page }) => {
    await page.goto("./#/panels/story");
    await link(page, "Take the lesson").click();
    await button(page, "Skip").click();
    await expect(button(page, "Challenge Pip")).toBeVisible();
    await expect(button(page, "Lesson")).toBeVisible();
  });
});
