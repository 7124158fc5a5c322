import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../kernel/interface-languages.ts";
import { ROUND_KINDS } from "../kernel/round.ts";
import { accepted } from "../kernel/testing/random-play.ts";
import { games } from "./games.ts";
import { checkRound, modesFor } from "./rounds.ts";

describe.each(games)("$id", async (game) => {
  const rules = (await game.rules()).default;
  const { rounds, preset, highlightStats } = (await game.eventRules()).default;

  test("it has a race, and a usual round of each kind that its modes allow", () => {
    const kinds = ROUND_KINDS.filter((kind) => modesFor(game, kind).length > 0);
    expect(kinds).toContain("race");
    expect(Object.keys(rounds)).toEqual(kinds);
    expect(kinds).toEqual(expect.arrayContaining(preset ?? []));
    for (const kind of kinds) {
      expect(accepted(checkRound(game, rules, { kind, ...rounds[kind] }))).toMatchObject(rounds[kind].options);
      accepted(checkRound(game, rules, { kind, options: {} }));
    }
  });

  test.each(LANGUAGES)("it has its event's texts in %s", async (language) => {
    const { event } = (await game.text(language)).default;
    expect(Object.keys(event)).toEqual(expect.arrayContaining(["goal", "score", ...(preset ? ["preset"] : [])]));
    expect(Object.keys(event.best)).toEqual(highlightStats.map(({ stat }) => stat));
  });
});
