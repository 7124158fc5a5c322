// Tests of `quadrille arena`, which plays bots against each other and reports their results.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { games } from "../../src/catalog/games.ts";
import { Match } from "../../src/kernel/match.ts";
import { expectError, json, output, quadrille, recordsIn, scratchFolder } from "./testing/command.ts";

const scratch = scratchFolder();
const NAVAL = ["arena", "naval", "--bots", "easy,easy"];
/** Matches what is printed in place of a missing text. */
const MISSING_TEXT = /\b(stats|history|reason|refusal|player)\.[a-z]|\{\{|undefined|NaN/;
const untimed = ({ slowestMoveMs, ...result }) => result;

describe.each(games)("$id", (game) => {
  if (game.botLevels.length === 0) {
    test("says that it has no bots", () => {
      expectError(quadrille(["arena", game.id, "--bots", "easy,easy"]), 2, "has no bots.");
    });
    return;
  }
  const bots = game.modes[0].seats.map((_, seat) => game.botLevels[seat % game.botLevels.length]);
  const arena = ["arena", game.id, "--bots", bots.join(), "--seed", "test", "--games", 4];

  const folder = join(scratch, game.id);
  let result: ReturnType<typeof json>;
  beforeAll(() => {
    result = json(...arena, "--threads", 3, "--records", folder);
  });

  test("gives the same result on any number of threads", () => {
    expect(untimed(json(...arena, "--threads", 1))).toEqual(untimed(result));
  });

  test("reports what its records hold, bot by bot, with the first seat rotating", async () => {
    const rules = (await game.rules()).default;
    const matches = recordsIn(folder).map(({ record }) => Match.replay(rules, record).value);
    const seatOf = (bot, index) => (bot + index * (bots.length - 1)) % bots.length;
    const total = (statOf) =>
      bots.map((_, bot) => matches.reduce((sum, match, index) => sum + statOf(match, seatOf(bot, index)), 0));

    expect(result).toMatchObject({ game: game.id, games: 4, bots });
    expect(matches.map(({ players }, index) => bots.map((_, bot) => players[seatOf(bot, index)].bot))).toEqual(
      Array(4).fill(bots),
    );
    expect(result.wins).toEqual(total(({ outcome }, seat) => Number(!outcome.draw && outcome.winners.includes(seat))));
    expect(result.draws).toBe(matches.filter(({ outcome }) => outcome.draw).length);
    expect(result.slowestMoveMs).toBeGreaterThan(0);
    for (const name of Object.keys(matches[0].stats)) {
      expect(result.means[name]).toEqual(total(({ stats }, seat) => stats[name][seat]).map((sum) => sum / 4));
    }
  });

  test("prints its table and the replay of a record with no missing text", async () => {
    const { name } = (await game.text("en")).default;
    const table = output(...arena, "--games", 2, "--threads", 1);
    const [{ path, record }] = recordsIn(folder);
    const replay = output("replay", path);
    expect(table).toContain(`${name}: 2 games`);
    expect(replay).toContain(`(move ${record.entries.length} of ${record.entries.length})`);
    expect(replay).toMatch(bots.length > 1 ? /^ *\d+ {2}.*bot/m : /^ *\d+ {2}\S/m);
    expect(table + replay).not.toMatch(MISSING_TEXT);
  });
});

test("sums do not depend on the threads when a batch holds several games", () => {
  const arena = [...NAVAL, "--seed", "sums", "--games", 1001, "--option", "size=6"];
  const result = untimed(json(...arena, "--threads", 1));
  expect(result.games).toBe(1001);
  expect(untimed(json(...arena, "--threads", 3))).toEqual(result);
});

test("a run with no seed prints the one that repeats it", () => {
  const [first, second] = [json(...NAVAL, "--games", 3), json(...NAVAL, "--games", 3)];
  expect(second.seed).not.toBe(first.seed);
  expect(untimed(json(...NAVAL, "--games", 3, "--seed", first.seed))).toEqual(untimed(first));
});

test("options reach the game, and a second run overwrites no record", () => {
  const folder = join(scratch, "twice");
  const arena = [...NAVAL, "--games", 1, "--seed", "same", "--records", folder];
  output(...arena, "--option", "size=8", "--option", "island=true");
  output(...arena);
  const grids = recordsIn(folder).map(({ record: { options } }) => `${options.size} ${options.island}`);
  expect(grids.sort()).toEqual(["10 false", "8 true"]);
});

test("a folder for records that cannot be made fails the job", () => {
  const file = join(scratch, "a-file");
  writeFileSync(file, "");
  expectError(quadrille([...NAVAL, "--records", file]), 1, `${file}: Cannot make a folder`);
});
