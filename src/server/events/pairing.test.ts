import fc from "fast-check";
import { expect, test } from "vitest";
import { pairUp } from "./pairing.ts";

/** A candidate is written `id points`, then `>last opponent` (`>bot` for a bot), `#team` and `@seconds waited`. */
function candidateOf(text) {
  const [, id, points, last, team, seconds] = /^(\w) (\d+)(?: >(\w+))?(?: #(\w))?(?: @(\d+))?$/.exec(text);
  const lastOpponent = last === "bot" ? null : last;
  return { id, points: Number(points), lastOpponent, team: team ?? null, waitedMs: 1000 * Number(seconds ?? 0) };
}

test.each([
  ["close scores meet", ["a 0", "b 6", "c 2", "d 4"], false, "ac bd"],
  ["the last opponent is avoided, at the cost of a gap", ["a 6 >b", "b 6 >a", "c 0", "d 2"], false, /^(ac bd|ad bc)$/],
  ["the last two left are not made to meet again", ["a 6", "b 4", "c 2 >d", "d 0 >c"], false, "ac bd"],
  ["the lowest score gets the bot", ["a 4", "b 0", "c 2"], false, "ac b"],
  ["but not twice in a row", ["a 4", "b 0 >bot", "c 2"], false, /^(a bc|ab c)$/],
  ["of three, the two who have just met are split", ["a 2 >b", "b 2 >a", "c 0"], false, /^(ac b|a bc)$/],
  ["team-mates are kept apart", ["a 2 #x", "b 2 #x", "c 0 #y", "d 0 #y"], false, /^(ac bd|ad bc)$/],
  ["two alone play again at once", ["a 2 >b", "b 0 >a"], false, "ab"],
  ["two who have just met wait for others", ["a 2 >b @14", "b 0 >a @14"], true, ""],
  ["but not for long", ["a 2 >b @15", "b 0 >a @15"], true, "ab"],
  ["one alone waits for a person", ["a 0 @5"], true, ""],
  ["and then gets a bot", ["a 0 @6"], true, "a"],
])("%s", (_, candidates, othersMayCome, expected) => {
  const pairs = pairUp(candidates.map(candidateOf), { othersMayCome });
  const text = pairs
    .map((pair) =>
      pair
        .flatMap((one) => one?.id ?? [])
        .sort()
        .join(""),
    )
    .sort()
    .join(" ");
  expect(text).toEqual(typeof expected === "string" ? expected : expect.stringMatching(expected));
});

test("everyone is paired once, one at most with a bot, and among three or more nobody meets their last opponent", () => {
  const candidates = fc.array(fc.record({ points: fc.nat(20), team: fc.constantFrom(null, "x", "y") }), {
    minLength: 3,
    maxLength: 40,
  });
  fc.assert(
    fc.property(candidates, (all) => {
      const given = all.map((one, index) => ({
        ...one,
        id: String(index),
        lastOpponent: String(index ^ 1),
        waitedMs: 0,
      }));
      const pairs = pairUp(given, { othersMayCome: false });
      expect(
        pairs
          .flat()
          .flatMap((one) => one?.id ?? [])
          .sort(),
      ).toEqual(given.map(({ id }) => id).sort());
      expect(pairs.filter(([, other]) => !other)).toHaveLength(all.length % 2);
      expect(pairs.filter(([one, other]) => one.lastOpponent === other?.id)).toEqual([]);
    }),
    { seed: 20, numRuns: 200 },
  );
});
