// Tests of the Helicopter and Sandbags cards of Sunken Island, from prepared positions.
import bots from "../../src/games/island/bots/index.ts";
import rules from "../../src/games/island/rules/index.ts";
import { Match } from "../../src/kernel/match.ts";
import { botStream, playOut } from "../../src/kernel/play-match.ts";
import { Chance, seedFromText } from "../../src/kernel/random.ts";
import { expectAccessible } from "./testing/assertions.ts";
import { button } from "./testing/controls.ts";
import { expect, test } from "./testing/fixtures.ts";
import { tiles } from "./testing/island.ts";
import { heading } from "./testing/online.ts";
import { dropFile } from "./testing/storage.ts";

const PEOPLE = [{ name: "Ann" }, { name: "Bob" }];

/** The first Cards match, seed after seed, that `prepare` accepts. */
function findMatch(players, prepare) {
  for (let attempt = 0; ; attempt++) {
    const setup = { game: "island", options: { rules: "cards" }, players, seed: seedFromText(String(attempt)) };
    const match = Match.start(rules, setup).value;
    if (prepare(match)) return match;
  }
}

async function resume(page, record) {
  await page.goto("./");
  await page.getByRole("main").waitFor();
  await dropFile(page, JSON.stringify({ ...record, players: PEOPLE }));
  await page.getByRole("dialog").getByText("Continue", { exact: true }).click();
}

test("a request holds the draw, a Helicopter flies out of turn, and one press grants the request", {
  tag: "@laptop",
}, async ({ page }) => {
  const match = findMatch(PEOPLE, ({ state }) => state.position.hands[1].join() === "helicopter,sandbags");
  const [cell] = match.state.position.floodDiscards;
  match.play(0, { type: "end", say: { aim: "ask-sandbags", to: 1, cell } }, 0);
  // The request stands before the floods, after both treasure cards.
  for (const window of [0, 1]) for (const seat of match.waitingFor) match.play(seat, { type: "pass", window }, 0);
  await resume(page, match.record);
  await expect(heading(page, /^Ann: “Could Sandbags dry/)).toBeVisible();
  await expectAccessible(page);

  const tile = page.locator(`[data-cell="${cell}"]`);
  await page.keyboard.press("c");
  await button(page, "Ann").click();
  await expect(tiles(page, /you can move here/)).toHaveCount(23);
  await tile.click();
  await expect(tile).toHaveAccessibleName(/flooded.*Ann/);
  await button(page, "Play my Sandbags").click();
  await expect(page.locator(".island-log")).toContainText(/Bob\s+dried [^.]+ with Sandbags/);
});

test("the screen asks for the Helicopter that wins", { tag: "@laptop" }, async ({ page }) => {
  const experts = PEOPLE.map(() => ({ name: "", bot: "expert" }));
  const { record } = findMatch(experts, (match) => {
    const { options, header } = match;
    const create = (_, seat) => bots.expert.create({ seat, options, chance: new Chance(botStream(header.seed, seat)) });
    playOut(match, experts.map(create));
    return match.outcome.reason === "escaped";
  });
  await resume(page, { ...record, entries: record.entries.slice(0, -1) });
  await expect(heading(page, /Play the Helicopter, and (you|we) win/)).toBeVisible();
  await button(page, "Helicopter").click();
  await expect(page.getByText(/the team took off from the Heliport/)).toBeVisible();
});
