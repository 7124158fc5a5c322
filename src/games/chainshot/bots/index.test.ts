// Tests Chain Shot's bots: that higher levels score more, and that a bot plans again when it must.

import { expect, test } from "vitest";
import { playMatch } from "../../../kernel/play-match.ts";
import { seedFromText } from "../../../kernel/random.ts";
import * as chainshot from "../library.ts";
import fixtures from "../testing/fixtures.ts";

const play = (bot, seed) =>
  playMatch(chainshot, [bot], { options: { size: 10, colours: 4 }, seed: seedFromText(seed) });

test("each level scores more than the one below", async () => {
  const totalOf = async (level) =>
    (await Promise.all([..."abcd"].map((seed) => play(level, seed)))).reduce(
      (sum, { stats }) => sum + stats.score[0],
      0,
    );
  const [easy, medium, expert] = await Promise.all(["easy", "medium", "expert"].map(totalOf));
  expect(medium).toBeGreaterThan(easy);
  expect(expert).toBeGreaterThan(medium);
});

test("a bot plans again when someone else has moved", async () => {
  const interrupted = {
    create(seat) {
      const expert = chainshot.bots.expert.create(seat);
      return {
        decide: (view) =>
          view.moves.length === 1 ? { move: fixtures.legalMove(view, 0, seat.chance) } : expert.decide(view),
      };
    },
  };
  expect((await play(interrupted, "a")).outcome).toBeDefined();
});

test("a seed that no record could hold is refused", () =>
  expect(playMatch(chainshot, ["easy"], { seed: "42" })).rejects.toThrow("32 hexadecimal digits"));
