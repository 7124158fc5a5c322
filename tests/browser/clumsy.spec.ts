import { Chance, seedFromText, streamOf } from "../../src/kernel/random.ts";
import { fumble, MANNERS, startWithPeople } from "./clumsy-player.ts";
import { button, expect, hurryUntil, test } from "./player.ts";
import { storedEntries } from "./storage.ts";

const PAIR = ["Ann", "Bob"];
const handOver = (page) => page.getByRole("heading", { name: /^Pass the device/ });
const buttons = (page, name) => page.locator(".stage").getByRole("button", { name, disabled: false });
const cells = (page, name) => page.getByRole("gridcell", { name });

/** `aims` are in order of preference. `moveFor` is the move that a control stands for. `least` is how many moves show that the play got somewhere. */
const GAMES = {
  naval: {
    names: PAIR,
    aims: (page) => [
      buttons(page, /ready|Start the battle/),
      buttons(page, "Random"),
      page.locator(".naval-main").getByRole("gridcell", { name: /open sea/ }),
    ],
    moveFor: ({ name, cell }) => (name.startsWith("Start") ? { type: "place" } : { cell }),
    least: 4,
  },
  island: {
    names: PAIR,
    options: { rules: "cards", level: "novice" },
    aims: (page) => [buttons(page, /^(Discard:|Draw)/), buttons(page, "End turn").or(cells(page, /you can move here/))],
    moveFor: ({ name, cell }) => (cell >= 0 ? { cell } : { type: name.startsWith("End") ? "end" : "discard" }),
    least: 6,
  },
  words: {
    names: PAIR,
    options: { seconds: 300, turns: 20 },
    aims: (page) => [buttons(page, /Resume|Roll the dice|End turn|Sure/)],
    moveFor: ({ name }) => ({ type: name.startsWith("Roll") ? "start" : "end" }),
    least: 4,
  },
  chainshot: {
    names: ["Ann"],
    aims: (page) => [cells(page, /group of/)],
    moveFor: ({ cell }) => ({ column: cell % 15 }),
    least: 4,
  },
  // No press is aimed at a stack, so no key at all may be recorded.
  panels: { names: PAIR, aims: (page) => [buttons(page, /^(Play|Resume)$/), button(page, "Pause")], least: 0, most: 0 },
};

/** Leaves out what the clock plays: a stretch of SameGame with no key, and a draw that nobody was asked about. */
async function movesOf(page) {
  const isPressed = ({ move }) => move?.changes?.length !== 0 && move?.type !== "pass";
  return (await storedEntries(page)).filter(isPressed);
}

const countMoves = async (page) => (await movesOf(page)).length;

async function chooseAim(page, aims, chance) {
  const any = aims.reduce((others, aim) => others.or(aim));
  if ((await any.count()) === 0) await hurryUntil(page, any);
  for (const aim of aims) {
    const count = await aim.count();
    if (count > 0) return aim.nth(chance.below(count));
  }
}

for (const [game, { names, options, aims, moveFor, least, most = 1 }] of Object.entries(GAMES)) {
  test(`in ${game}, a clumsy player plays no move that was not aimed, and sees no secret`, async ({ page }, {
    project,
  }) => {
    const chance = new Chance(streamOf(seedFromText(game), project.name));
    await page.clock.install();
    await startWithPeople(page, game, names, options);
    for (let step = 1; step <= 21; step++) {
      const aim = await chooseAim(page, aims(page), chance);
      const before = await countMoves(page);
      const target = await aim?.evaluate((element) => ({
        name: element.ariaLabel ?? element.textContent,
        cell: Number(element.dataset.cell),
      }));
      const manner = chance.pick(MANNERS);
      const takesDevice = await handOver(page).isVisible();
      let covered = false;
      const watch = async () => {
        if (game === "naval") await page.clock.fastForward(3000);
        covered = !takesDevice && (await handOver(page).isVisible());
      };
      if (aim) await fumble(aim, manner, watch, chance.pick(["Enter", "Space"]));
      const what = `step ${step}, ${manner}`;
      const fresh = (await movesOf(page)).slice(before);
      expect(fresh.length, what).toBeLessThanOrEqual(most);
      if (fresh[0]) expect(fresh[0].move, `${what}, on ${target.name}`).toMatchObject(moveFor(target));
      if (covered) await expect(page.getByRole("grid"), what).toHaveCount(0);
      if (step % 7 > 0) continue;

      const played = await countMoves(page);
      if (step === 14) {
        await page.goBack();
        await page.getByRole("article").first().waitFor();
        await page.goForward();
      } else await page.reload();
      await page.locator(".stage").waitFor();
      expect(await countMoves(page), what).toBe(played);
      if (game === "naval") await expect(handOver(page), what).toBeVisible();
    }
    expect(await countMoves(page)).toBeGreaterThanOrEqual(least);
    if (most === 0) expect(await countMoves(page)).toBe(0);

    await fumble(button(page, "Settings"));
    await fumble(button(page, "Give up this match"));
    await expect(page.getByRole("dialog")).toContainText(/Yes, give up|Who gives up/);
  });
}
