// Tests where Naval Battle's easy bot fires.

import { expect, test } from "vitest";
import { makeCellName } from "../../../kernel/grid.ts";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import rules from "../rules/index.ts";
import { practiceShots } from "../testing/bot-match.ts";
import { battleOf, fire, ME } from "../testing/scenario.ts";
import { easy } from "./easy.ts";

/** Every cell that the bot may choose here. */
function choices(battle) {
  const { options } = battle;
  const bot = easy.create({ seat: ME, options, chance: new Chance(streamOf(seedFromText("easy"), "bot")) });
  const view = rules.view(battle, ME);
  return [...new Set(Array.from({ length: 600 }, () => makeCellName(options.size, bot.decide(view).move.cell)))].sort();
}

const touching = battleOf(`
  . . . .
  . D D D
  . T T .`);

test("with no open hit it fires anywhere, but never at a resolved cell", () => {
  const cells = choices(fire(touching, "A1, C2, C3"));
  expect(cells).toHaveLength(33);
  expect(cells.filter((cell) => ["A1", "C2", "C3"].includes(cell))).toEqual([]);
});

test("the bot tries the cells round its hits, without following their line", () => {
  expect(choices(fire(touching, "B2, B3, B1"))).toEqual(["A2", "A3", "B4", "C2", "C3"]);
});

test("the bot keeps a hit on one ship in mind when the ship beside it sinks", () => {
  expect(choices(fire(touching, "B2, C2, C3"))).toEqual(["A2", "B1", "B3"]);
});

test("the bot does not look for the rest of a ship on the island", () => {
  expect(choices(fire(battleOf("D D D", { size: 7, island: true }), "A2"))).toEqual(["A1", "A3"]);
});

test("the bot needs about 62 shots for the default fleet", () => {
  const shots = Array.from({ length: 200 }, (_, game) => practiceShots(easy, `game ${game}`));
  expect(Math.abs(shots.reduce((sum, count) => sum + count) / shots.length - 62.1)).toBeLessThan(3);
});
