import { expect, test } from "vitest";
import { botStream, playOut } from "../../../kernel/play-out.ts";
import { Chance } from "../../../kernel/random.ts";
import { startTrial } from "../../../kernel/testing/random-play.ts";
import rules from "../rules/index.ts";
import { fold } from "../rules/letters.ts";
import { loadLexicon } from "../rules/lexicon.ts";
import { easy } from "./easy.ts";

const seated = (seat, options) => easy.create({ seat, options, chance: new Chance(botStream("seed", seat)) });

test.each(["fr", "en"])("finds a few short, common words in %s, spread over the minute", async (language) => {
  const match = await startTrial(rules, { options: { language }, seats: 2 }, "easy", "easy");
  playOut(match, [await seated(0, match.options), await seated(1, match.options)]);
  const lexicon = await loadLexicon(language);
  const finds = match.record.entries.filter(({ move }) => move.type === "word");
  expect(finds.length / 6).toBeGreaterThan(3);
  expect(finds.length / 6).toBeLessThan(9);
  for (const [index, { move, at }] of finds.entries()) {
    expect([lexicon.find(fold(move.word)).usage, move.word.length <= 5]).toEqual(["common", true]);
    expect(at - (finds[index - 1]?.at ?? 0)).toBeGreaterThanOrEqual(5000);
  }
});

test("ends its turn rather than play an offensive word", async () => {
  const options = { language: "fr" };
  const view = { options, turns: [{ seat: 0, tray: [..."culzzzzzz"], found: [] }] };
  expect((await seated(0, options)).decide(view).move).toEqual({ type: "end" });
});
