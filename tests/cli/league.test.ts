// Tests of `quadrille league`, which has a folder of programs play each other and the built-in bots.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { beforeAll, describe, expect, test } from "vitest";
import { BROKEN, PATIENT, writeBot } from "./testing/bots.ts";
import { expectError, json, quadrille, recordsIn, scratchFolder } from "./testing/command.ts";

const scratch = scratchFolder();
const LEVELS = ["easy", "medium", "expert"];
const nameOf = ({ name, bot }) => bot ?? name;

describe("a league with one bot of each broken kind", () => {
  const [folder, out, csv] = ["class", "results", "sheets/class.csv"].map((name) => join(scratch, name));
  const GOOD = "=<i>good.py";
  let league: ReturnType<typeof json>;
  let records: ReturnType<typeof recordsIn>;
  beforeAll(() => {
    for (const [kind, onTurn] of Object.entries(BROKEN)) writeBot(folder, `${kind}.py`, onTurn);
    writeBot(folder, GOOD);
    for (const name of ["README", "old.py~"]) writeFileSync(join(folder, name), "exit 1", { mode: 0o755 });
    const flags = ["--games", 2, "--threads", 3, "--move-seconds", 20, "--start-seconds", 60, "--option", "size=6"];
    league = json("league", "naval", folder, ...flags, "--out", out, "--csv", csv, "--lang", "fr");
    records = recordsIn(join(out, "records"));
  });

  test("finishes with the right forfeits", () => {
    // Each loses both matches against the five that get past the start. Against the four others, the first to fire fails.
    const expected = Object.keys(BROKEN)
      .sort()
      .map((kind) => [`${kind}.py`, kind, kind === "silence" ? 1 : 5 * 2 + 4]);
    const forfeits = Object.fromEntries(league.standings.map(({ bot, forfeits }) => [bot, forfeits]));
    expect(forfeits).toEqual({
      [GOOD]: 0,
      easy: 0,
      medium: 0,
      expert: 0,
      ...Object.fromEntries(expected.map(([bot, , count]) => [bot, count])),
    });
    expect(league.faults.map(({ bot, kind, count }) => [bot, kind, count])).toEqual(expected);
    expect(league.standings.slice(5).map(({ rank }) => rank)).toEqual(Array(5).fill(6));
    expect(league.skipped).toEqual(["README", "old.py~"]);
  });

  test("has everyone play everyone, from both seats, on the same deal", () => {
    expect(new Set(records.map(({ record }) => record.players.map(nameOf).join())).size).toBe(10 * 9);
    expect([records.length, new Set(records.map(({ record }) => record.seed)).size]).toEqual([10 * 9, 1]);
  });

  test("writes a spreadsheet in which a name stays text", () => {
    const [header, ...rows] = parse(readFileSync(csv), { bom: true, delimiter: ";" });
    expect(header).toEqual(["Rang", "Robot", "Points (%)", "Marge", "Gagnées", "Nulles", "Perdues", "Forfaits"]);
    expect(rows.map(([, bot]) => bot)).toEqual(league.standings.map(({ bot }) => (bot === GOOD ? `'${bot}` : bot)));
    expect(rows.at(-1).slice(2)).toEqual(["22,2", "18,6", "4", "0", "14", "14"]);
  });

  test("writes a page with the cross table, in which names and output stay text", () => {
    const page = readFileSync(league.files.page, "utf8");
    expect(page.match(/<td class="(ahead|behind)"/g)).toHaveLength(10 * 9);
    for (const text of ["=&lt;i&gt;good.py", "&lt;b&gt;hello&lt;/b&gt;", "ZeroDivisionError"])
      expect(page).toContain(text);
    expect(page).not.toMatch(/<i>|<b>hello|\{\{|undefined|NaN|false/);
    const links = [...page.matchAll(/href="(.*?)"/g)].map(([, link]) => join(out, decodeURIComponent(link)));
    expect(links.filter(existsSync)).toHaveLength(6);
  });
});

describe.each([
  { game: "chainshot", flags: ["--option", "size=6"], seats: 1, heading: "Score (mean)" },
  { game: "island", flags: ["--team-size", 2], seats: 2, heading: "Wins (%)" },
])("a league of $game", ({ game, flags, seats, heading }) => {
  const cwd = join(scratch, game);
  const run = (threads) =>
    quadrille(["league", game, "bots", "--games", 2, "--seed", "same", "--threads", threads, ...flags, ...PATIENT], {
      cwd,
    }).stdout;

  test("gives everyone the same deals, repeats from its seed, and overwrites no earlier league", () => {
    writeBot(join(cwd, "bots"), "first.py");
    const [first, second] = [run(1), run(3)];
    expect(first).toContain(heading);
    expect(second).toBe(first.replaceAll(`${game}-league`, `${game}-league-2`));
    const records = recordsIn(join(cwd, `${game}-league/records`)).map(({ record }) => record);
    const seedsOf = (name) =>
      records
        .filter(({ players }) => players.filter((player) => nameOf(player) === name).length === seats)
        .map(({ seed }) => seed);
    expect(new Set(seedsOf("first.py")).size).toBe(2);
    expect(LEVELS.map(seedsOf)).toEqual(LEVELS.map(() => seedsOf("first.py")));
  });
});

test("bad arguments are refused before anything is played or written", () => {
  const cwd = join(scratch, "refusals");
  writeBot(join(cwd, "bots"), "first.py");
  mkdirSync(join(cwd, "empty"));
  const league = (...args) => quadrille(["league", "naval", ...args], { cwd });
  expectError(league("nowhere"), 1, "nowhere: Cannot read the folder");
  expectError(league("empty"), 1, "There is no bot in this folder");
  expectError(league("bots", "--csv", "empty"), 1, "Cannot write empty");
  expectError(league("bots", "--option", "size=3"), 2, "The option “size” cannot be 3");
  expectError(league("bots", "--team-size", 2), 2, "only for a game that is played as a team");
  mkdirSync(join(cwd, "used/records"), { recursive: true });
  expectError(league("bots", "--out", "used"), 1, "used: This folder already holds a league");
  expect(existsSync(join(cwd, "naval-league"))).toBe(false);
});
