// Plays every game with double clicks, held keys and reloads, and checks that no unintended move is recorded
// and no hidden board is shown.
import { Chance, seedFromText, streamOf } from "../../src/kernel/random.ts";
import { button, fastForwardUntil } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { openCells, SMALL_GRID } from "./testing/naval.ts";
import { PRESS_PATTERNS, pressRepeatedly } from "./testing/repeated-presses.ts";
import { startWithPeople } from "./testing/setup.ts";
import { storedEntries } from "./testing/storage.ts";

/** A round uses each way of pressing once, then leaves the page. More are played only while `minMoves` is not reached. */
const MIN_ROUNDS = 2;
const MAX_ROUNDS = 5;
const PAIR = ["Ann", "Bob"];
const passDeviceHeading = (page) => page.getByRole("heading", { name: /^Pass the device/ });
const buttons = (page, name) => page.locator(".stage").getByRole("button", { name, disabled: false });
const cells = (page, name) => page.locator(`[role=gridcell][aria-label*="${name}"]`);

/**
 * How to play each game. `targets` are the controls to press, in order of preference. `moveFor` returns the move that a
 * control should make. `minMoves` is the number of moves that proves that the test made progress.
 */
const GAMES = {
  naval: {
    names: PAIR,
    options: SMALL_GRID,
    targets: (page) => [buttons(page, /ready|Start the battle/), buttons(page, "Random"), openCells(page)],
    moveFor: ({ name, cell }) => (name.startsWith("Start") ? { type: "place" } : { cell }),
    minMoves: 4,
  },
  island: {
    names: PAIR,
    options: { rules: "cards", level: "novice" },
    targets: (page) => [
      buttons(page, /^(Discard:|Draw)/),
      buttons(page, "End turn").or(cells(page, "you can move here")),
    ],
    moveFor: ({ name, cell }) => (cell >= 0 ? { cell } : { type: name.startsWith("End") ? "end" : "discard" }),
    minMoves: 6,
  },
  words: {
    names: PAIR,
    options: { seconds: 300, turns: 20 },
    targets: (page) => [buttons(page, /Resume|Roll the dice|End turn|Sure/)],
    moveFor: ({ name }) => ({ type: name.startsWith("Roll") ? "start" : "end" }),
    minMoves: 4,
  },
  chainshot: {
    names: ["Ann"],
    options: { size: 10 },
    targets: (page) => [cells(page, "group of")],
    moveFor: ({ cell }) => ({ column: cell % 10 }),
    minMoves: 4,
  },
  // No press is aimed at a stack, so no key at all may be recorded.
  panels: {
    names: PAIR,
    // The stacks rise in real time, and must not reach the top on a slow machine.
    options: { level: 1, level2: 1 },
    targets: (page) => [buttons(page, /^(Play|Resume)$/), button(page, "Pause")],
    minMoves: 0,
    maxMovesPerStep: 0,
  },
};

/** Returns the moves that came from a press: not SameGame's frames with no input, nor automatic card draws. */
async function movesOf(page) {
  const isPressed = ({ move }) => move?.changes?.length !== 0 && move?.type !== "pass";
  return (await storedEntries(page)).filter(isPressed);
}

const countMoves = async (page) => (await movesOf(page)).length;

async function chooseTarget(page, targets, chance) {
  const any = targets.reduce((others, control) => others.or(control));
  if ((await any.count()) === 0) await fastForwardUntil(page, any);
  for (const control of targets) {
    const count = await control.count();
    if (count > 0) return control.nth(chance.below(count));
  }
}

for (const [game, plan] of Object.entries(GAMES)) {
  const { names, options, targets, moveFor, minMoves, maxMovesPerStep = 1 } = plan;
  test(`in ${game}, a clumsy player plays no move that was not aimed, and sees no secret`, async ({ page }, {
    project,
  }) => {
    const chance = new Chance(streamOf(seedFromText(game), project.name));
    await page.clock.install();
    await startWithPeople(page, game, names, options);
    const patterns = Array.from({ length: MAX_ROUNDS }, () => chance.shuffle(PRESS_PATTERNS)).flat();
    for (const [index, pattern] of patterns.entries()) {
      const step = index + 1;
      const control = await chooseTarget(page, targets(page), chance);
      const before = await countMoves(page);
      const target = await control?.evaluate((element) => ({
        name: element.ariaLabel ?? element.textContent,
        cell: Number(element.dataset.cell),
      }));
      const takesDevice = await passDeviceHeading(page).isVisible();
      let covered = false;
      const watch = async () => {
        if (game === "naval") await page.clock.fastForward(3000);
        covered = !takesDevice && (await passDeviceHeading(page).isVisible());
      };
      if (control) await pressRepeatedly(control, pattern, watch, chance.pick(["Enter", "Space"]));
      const what = `step ${step}, ${pattern}`;
      const fresh = (await movesOf(page)).slice(before);
      expect(fresh.length, what).toBeLessThanOrEqual(maxMovesPerStep);
      if (fresh[0]) expect(fresh[0].move, `${what}, on ${target.name}`).toMatchObject(moveFor(target));
      if (covered) await expect(page.getByRole("grid"), what).toHaveCount(0);
      const round = step / PRESS_PATTERNS.length;
      if (!Number.isInteger(round)) continue;

      const played = await countMoves(page);
      if (round === 2) {
        await page.goBack();
        await page.getByRole("article").first().waitFor();
        await page.goForward();
      } else await page.reload();
      await page.locator(".stage").waitFor();
      expect(await countMoves(page), what).toBe(played);
      if (game === "naval") await expect(passDeviceHeading(page), what).toBeVisible();
      if (round >= MIN_ROUNDS && played >= minMoves) break;
    }
    expect(await countMoves(page)).toBeGreaterThanOrEqual(minMoves);
    if (maxMovesPerStep === 0) expect(await countMoves(page)).toBe(0);

    await pressRepeatedly(button(page, "Settings"));
    await pressRepeatedly(button(page, "Give up this match"));
    await expect(page.getByRole("dialog")).toContainText(/Yes, give up|Who gives up/);
  });
}
