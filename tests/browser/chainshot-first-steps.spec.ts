// A newcomer's first minutes of Chain Shot: the lesson, the ladder's first step, and its stars.

import { openRecord } from "../../src/catalog/open-record.ts";
import { inSteps, solve } from "../../src/games/chainshot/bots/solver.ts";
import { Chance, seedFromText, streamOf } from "../../src/kernel/random.ts";
import { cell, prompt, removeGroup } from "./testing/chainshot.ts";
import { link, press } from "./testing/controls.ts";
import { expectStarsKept, highlighted, playFromHome, startFirstStep, takeLesson } from "./testing/first-steps.ts";
import { expect, test } from "./testing/fixtures.ts";
import { storedMatches } from "./testing/storage.ts";

test("the lesson leads to the first step, whose stars are kept", { tag: "@phone" }, async ({ page }) => {
  await playFromHome(page, "Chain Shot");
  await removeGroup(cell(page, "A1"));
  await expect(prompt(page)).toContainText("golden frame");
  await takeLesson(page, 5, async (step) => {
    if (step === 3) await page.reload();
    await removeGroup(highlighted(page));
  });
  await startFirstStep(page);
  await expect(page.getByText("Score 25 points")).toBeVisible();

  await expect.poll(() => storedMatches(page)).toHaveLength(1);
  const [summary] = await storedMatches(page);
  const { position } = (await openRecord({ ...summary, entries: [] })).value.state;
  const { moves } = solve(position, new Chance(streamOf(seedFromText("test"), "solver")), inSteps(20_000));
  for (const { row, column } of moves) await removeGroup(page.locator(`[data-cell="${(7 - row) * 8 + column}"]`));
  await expect(page.getByRole("heading", { name: "Step passed!" })).toBeVisible();
  await expect(page.locator(".end-par dd")).toHaveText([/points/, /points/, /points/]);
  await expectStarsKept(page, "Chain Shot");

  await press(link(page.getByRole("article", { name: "Chain Shot" }), "Play"));
  await expect(page.getByRole("dialog", { name: "Step 2: Clean sweep" })).toBeVisible();
});
