// Tests which words the bots of Hidden Words play, and when.

import { expect, test } from "vitest";
import { botStream, playOut } from "../../../kernel/play-match.ts";
import { Chance } from "../../../kernel/random.ts";
import { startTestMatch } from "../../../kernel/testing/random-play.ts";
import rules from "../rules/index.ts";
import { fold } from "../rules/letters.ts";
import { CHILD_WORDS } from "./child-words.ts";
import bots from "./index.ts";

const seated = (seat, options, level = "easy", readFile) =>
  bots[level].create({ seat, options, readFile, chance: new Chance(botStream("seed", seat)) });

test.each(["fr", "en"])("easy finds a few of a child’s words in %s, spread over the minute", async (language) => {
  const match = await startTestMatch(rules, { options: { language }, seats: 2 }, "easy", "easy");
  await playOut(match, [await seated(0, match.options), await seated(1, match.options)]);
  const finds = match.record.entries.filter(({ move }) => move.type === "word");
  expect(finds.length / 6).toBeGreaterThan(3);
  expect(finds.length / 6).toBeLessThan(9);
  for (const [index, { move, at }] of finds.entries()) {
    expect(CHILD_WORDS[language].get(fold(move.word))).toBe(move.word);
    expect(at - (finds[index - 1]?.at ?? 0)).toBeGreaterThanOrEqual(5000);
  }
});

test.each(Object.keys(bots))("%s ends its turn rather than play an offensive word", async (level) => {
  const options = { language: "fr" };
  const view = { options, turns: [{ seat: 0, tray: [..."culzzzzzz"], found: [] }] };
  expect((await seated(0, options, level)).decide(view).move).toEqual({ type: "end" });
});

test.each(Object.keys(bots))("%s plays from an own list in a language that it does not know", async (level) => {
  const options = { language: "en", list: "own" };
  const bot = await seated(0, options, level, async () => "Azug");
  const view = { options, turns: [{ seat: 0, tray: [..."zugxxxxxx"], found: [] }] };
  expect(bot.decide(view).move).toEqual({ type: "word", word: "zug" });
});
