import { expect, test } from "vitest";
import { allCells } from "../../../kernel/grid.ts";
import { Chance, streamOf } from "../../../kernel/random.ts";
import { randomPlay, startTestMatch } from "../../../kernel/testing/random-play.ts";
import rules from "../rules/index.ts";
import fixtures from "../testing/fixtures.ts";
import { programs } from "./programs.ts";

test("a program is offered every shot and every place for a trap that the referee would accept", async () => {
  const options = { size: 7, island: true, bomb: 3, sonar: 3, blackHole: 3, tornado: 3 };
  const candidates = ["lay", "missile", "bomb", "sonar"].flatMap((type) => allCells(7).map((cell) => ({ type, cell })));
  const types = new Set();
  for (const match of randomPlay(await startTestMatch(rules, { options, seats: 2 }, "all"), fixtures)) {
    const [seat] = match.waitingFor;
    if (match.length < 2 || match.outcome) continue;
    const moves = programs.listMoves(match.view(seat), seat, new Chance(streamOf("seed", "unused")));
    expect(moves).toEqual(candidates.filter((move) => !match.refusalFor(seat, move)));
    for (const { type } of moves) types.add(type);
  }
  expect(types.size).toBe(4);
});
