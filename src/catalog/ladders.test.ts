// What every game's ladder must hold to. `npm run bench -- ladders` measures how hard each step is.
import { describe, expect, test } from "vitest";
import released from "../../tests/stored/ladder-steps.json";
import { findQuickStart, modeQuickStarts, ORIGINAL } from "../app/setup/quick-starts.ts";
import { formatGoal, stepOf } from "../games/ladder.ts";
import { LANGUAGES } from "../kernel/interface-languages.ts";
import { checkSetup } from "../kernel/setup.ts";
import { accepted } from "../kernel/testing/random-play.ts";
import { games } from "./games.ts";

const playersOf = (seats) => seats.map((bot) => (bot === "person" ? { name: "" } : { name: "", bot }));

describe.each(games)("$id", async (game) => {
  const [rules, ladder] = (await Promise.all([game.rules(), game.ladder()])).map((module) => module.default);
  const matchOf = ({ options, seats }, language = "fr") => ({
    options: accepted(checkSetup(rules, { ...game.optionsForLanguage?.(language), ...options }, seats.length)),
    players: playersOf(seats),
    marks: [],
  });

  test("each step has an id of its own, and is in the list of released steps", () => {
    const ids = ladder.steps.map(({ id }) => id);
    expect(ids.toSorted()).toEqual([...new Set(released[game.id].map(({ id }) => id))].sort());
  });

  test.each(released[game.id])("a match saved at the released step $id still counts for it", ({ id, ...step }) => {
    expect(stepOf(ladder, { options: step.options, players: playersOf(step.seats), marks: [] })?.id).toBe(id);
  });

  test("each lesson comes before one step", () => {
    expect(ladder.steps.flatMap(({ lesson }) => lesson ?? [])).toEqual(Object.keys(game.lessons));
  });

  test("no card of the game's page, nor its daily challenge, starts a step by chance", () => {
    const { options, seats = 1 } = game.daily("fr");
    const daily = { options, seats: Array(seats).fill("person") };
    const others = [findQuickStart(game, ORIGINAL), ...modeQuickStarts(game), daily];
    expect(others.filter((one) => stepOf(ladder, matchOf(one)))).toEqual([]);
  });

  test.each(LANGUAGES)("each card of the game's page has its texts in %s", async (language) => {
    const texts = (await game.text(language)).default;
    const keys = [
      ...modeQuickStarts(game).map(({ textKey }) => textKey),
      ...Object.keys(game.lessons).map((id) => `lessons.${id}`),
    ];
    for (const key of keys) for (const part of ["name", "about"]) expect(texts).toHaveProperty(`${key}.${part}`);
  });

  describe.each(ladder.steps)("$id", (step) => {
    test.each(LANGUAGES)("a match of it in %s is an attempt at it, and it has its texts", async (language) => {
      expect(
        stepOf(
          { ...ladder, steps: ladder.steps.map((one) => ({ ...one, acceptsOptions: undefined })) },
          matchOf(step, language),
        )?.id,
      ).toBe(step.id);
      const { steps, goals } = (await game.text(language)).default;
      expect(Object.keys(steps[step.id])).toEqual(["name", "about"]);
      const known = Object.keys(goals).map((key) => `goals.${key.replace(/_other$/, "")}`);
      for (const goal of step.goals) expect(["ui.stars.win", ...known]).toContain(formatGoal(goal, (key) => key));
    });
  });
});
