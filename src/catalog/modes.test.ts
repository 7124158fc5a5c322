// What every game's list of modes must hold to, and how stored options find their mode.
import { describe, expect, test } from "vitest";
import { samples } from "../../tests/testing/released-records.ts";
import { findMode } from "../games/mode.ts";
import { LANGUAGES } from "../kernel/interface-languages.ts";
import { checkSetup } from "../kernel/setup.ts";
import type { Fixtures } from "../kernel/testing/fixtures.ts";
import { accepted } from "../kernel/testing/random-play.ts";
import { findGame, games } from "./games.ts";

const fixturesByPath = import.meta.glob<Fixtures>("../games/*/testing/fixtures.ts", { eager: true, import: "default" });

describe.each(games)("$id", async (game) => {
  const rules = (await game.rules()).default;
  const { pageOptions } = fixturesByPath[`../games/${game.id}/testing/fixtures.ts`] ?? {};

  test("no two modes share an id", () => {
    expect(new Set(game.modes.map(({ id }) => id)).size).toBe(game.modes.length);
  });

  test("the rules' default options play the first mode, with its seats", () => {
    const [first] = game.modes;
    const options = accepted(checkSetup(rules, {}, first.seats.length));
    expect(findMode(game.modes, options, first.seats.length)).toBe(first);
  });

  describe.each(game.modes)("$id", (mode) => {
    const parseOptions = () =>
      accepted(checkSetup(rules, { ...mode.options, ...pageOptions?.[mode.id] }, mode.seats.length));

    test("the rules accept its options and seats, which lead back to it", () => {
      expect(findMode(game.modes, parseOptions(), mode.seats.length)).toBe(mode);
      expect(["person", ...game.botLevels]).toEqual(expect.arrayContaining([...mode.seats]));
    });

    test("the rules allow each of its venues", () => {
      const options = parseOptions();
      const { min, max } = rules.seats(options);
      const onServer = !rules.browserOnly?.(options);
      const allowed = {
        alone: true,
        "one-screen": max > 1,
        online: onServer && max > 1,
        ranked: onServer && min === 1,
        race: onServer && (min === 1 || rules.cooperative),
        arena: onServer && min <= 2 && max >= 2 && !rules.cooperative,
      };
      expect(mode.venues.filter((venue) => !allowed[venue])).toEqual([]);
    });

    test.each(LANGUAGES)("it has its texts in %s", async (language) => {
      const { modes, pages } = (await game.text(language)).default;
      expect(Object.keys(modes[mode.id])).toEqual(["name", "about", ...(mode.hasOwnTips ? ["tips"] : [])]);
      if (mode.page) expect(pages).toHaveProperty(mode.page);
    });
  });
});

test.each([
  ["island", { floods: 3 }, 4, "keys"],
  ["naval", { size: 10 }, 2, "battle"],
  ["panels", { level: 3 }, 1, "endless"],
  ["panels", { level: 3 }, 2, "versus"],
  ["panels", { mode: "time" }, 1, "time"],
  ["panels", { mode: "versus", rival: "pip" }, 2, "campaign"],
  ["words", { language: "fr" }, 2, "match"],
])("stored options of %s, %j with %i seats, are of the mode %s", (game, options, seats, id) => {
  expect(findMode(findGame(game).modes, options, seats).id).toBe(id);
});

test.each(samples)("the kept record $name has a mode that its options do not contradict", ({ bytes }) => {
  const { game, options, players } = JSON.parse(bytes.toString());
  const mode = findMode(findGame(game).modes, options, players.length);
  expect({ ...mode.options, ...options }).toMatchObject(mode.options);
});
