import { describe, expect, test } from "vitest";
import { dayOf } from "../kernel/calendar.ts";
import { DICTIONARIES } from "../kernel/dictionary.ts";
import { Match } from "../kernel/match.ts";
import { seedFromText } from "../kernel/random.ts";
import { accepted } from "../kernel/testing/random-play.ts";
import { snapshot } from "../kernel/testing/snapshot.ts";
import { playBots } from "./bot-match.ts";
import { dailyChallengeOf, setupOf } from "./daily.ts";
import { findGame, games } from "./games.ts";

const day = "2027-01-10";

async function deal(game, day, language = "en", date = `${day}T12:00:00Z`) {
  const match = accepted(Match.start((await game.rules()).default, { ...setupOf({ game, day, language }), date }));
  if (game.id === "words") accepted((await match.prepare()).play(0, { type: "start" }, 0));
  return match;
}

describe.each(games)("the challenge of $id", (game) => {
  test("changes with the day, and needs no bot and no file", async () => {
    const [one, same, next] = await Promise.all([day, day, "2027-01-11"].map((day) => deal(game, day)));
    expect(snapshot(same.state)).toBe(snapshot(one.state));
    expect(snapshot(next.state)).not.toBe(snapshot(one.state));
    expect([one.players.some(({ bot }) => bot), one.rules.browserOnly?.(one.options) ?? false]).toEqual([false, false]);
  });

  test("is known by a record of that day, whatever offset its date is written in", async () => {
    const dayIn = async (date) => dailyChallengeOf((await deal(game, day, "fr", date)).header)?.day;
    for (const date of [`${day}T00:00:00Z`, `${day}T23:59:59.999Z`, "2027-01-11T13:00:00+14:00"])
      expect(await dayIn(date)).toBe(day);
    expect(await dayIn("2027-01-11T00:00:00Z")).toBeUndefined();
  });

  test("can be played by its best bot", async () => {
    const setup = setupOf({ game, day, language: "fr" });
    const match = await playBots({
      ...setup,
      players: setup.players.map(() => ({ name: "", bot: game.botLevels.at(-1) })),
    });
    expect(match.outcome).toBeDefined();
  });
});

test("a released challenge never changes", async () => {
  const dealt = { naval: "sides", island: "position", words: "turns", panels: "stacks", chainshot: "position" };
  const prints = Object.entries(dealt).map(async ([id, part]) =>
    seedFromText(snapshot((await deal(findGame(id), day)).state[part])).slice(0, 8),
  );
  expect(await Promise.all(prints)).toMatchInlineSnapshot(`
    [
      "0ae92787",
      "e10b46b6",
      "07fdaea2",
      "36ee48cd",
      "71059a58",
    ]
  `);
});

test("nor does the French board", async () => {
  expect((await deal(findGame("words"), day, "fr")).state.turns[0].tray.join("")).toMatchInlineSnapshot(
    `"iilneaurbhpnmidu"`,
  );
});

test.each(DICTIONARIES)("every board of Hidden Words in %s has six or seven vowels, and no stamp", async (language) => {
  for (let days = 0; days < 100; days++) {
    const match = await deal(findGame("words"), dayOf(Date.parse(day) + days * 86_400_000), language);
    expect(match.state.turns[0].tray.filter((face) => /^[aeiou]$/.test(face)).length).toBeOneOf([6, 7]);
    expect([dailyChallengeOf(match.header).language, match.record.entries[0].stamp]).toEqual([language, undefined]);
  }
});
