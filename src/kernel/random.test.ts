import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { Chance, seedFromText, streamOf } from "./random.ts";

const SEED = "000102030405060708090a0b0c0d0e0f";
const chanceOf = (name = "pinned") => new Chance(streamOf(SEED, name));
const draw = (count, next) => Array.from({ length: count }, next);

test("seeds and streams are the first half of a SHA-256", () => {
  expect(seedFromText("abc")).toBe("ba7816bf8f01cfea414140de5dae2223");
  const digest = createHash("sha256").update(`${SEED}/floods`).digest();
  expect(streamOf(SEED, "floods")).toEqual([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)));
});

// If this fails, saved matches no longer replay: mend the code, not these numbers.
test("the draws are those that records rely on", () => {
  const chance = chanceOf();
  const draws = [
    draw(8, () => chance.below(100)),
    draw(8, () => Number(chance.happens(0.5))),
    draw(8, () => chance.pick([..."abcdef"])),
    chance.sample([..."abcdef"], 3),
    chance.shuffle([..."abcdef"]),
    chance.stream,
  ];
  expect(draws.map((list) => list.join(" "))).toMatchInlineSnapshot(`
    [
      "17 65 56 25 47 42 16 35",
      "0 1 0 0 1 0 1 0",
      "e e f e a b d d",
      "e a c",
      "e c b a f d",
      "-1157999306 1566760082 1666912084 732768558",
    ]
  `);
});

test("a stream is left as it was, and can be taken up again through JSON", () => {
  const stream = streamOf(SEED, "pinned");
  const chance = new Chance(stream);
  chance.below(6);
  const kept = chance.stream;
  const rest = draw(10, () => chance.below(1000));
  const resumed = new Chance(JSON.parse(JSON.stringify(kept)));
  expect(draw(10, () => resumed.below(1000))).toEqual(rest);
  expect(stream).toEqual(streamOf(SEED, "pinned"));
});

test("every order of a shuffle is as likely", () => {
  const chance = chanceOf();
  const counts = new Map();
  for (const order of draw(6000, () => chance.shuffle([1, 2, 3]).join()))
    counts.set(order, (counts.get(order) ?? 0) + 1);
  expect([...counts.values()].map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
});

test("the edges: too large a sample, an empty list, never and always", () => {
  const chance = chanceOf();
  expect(chance.sample([1, 2], 5).sort()).toEqual([1, 2]);
  expect(() => chance.pick([])).toThrow("empty list");
  expect(draw(100, () => [chance.happens(0), chance.happens(1)])).toEqual(Array(100).fill([false, true]));
});
