// Tests of bots that are programs: the starters, the manual's tutorial, the protocol, and what becomes of a broken one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, test } from "vitest";
import { games } from "../../src/catalog/games.ts";
import { BROKEN, isRunning, PATIENT, writeBot } from "./testing/bots.ts";
import { COMMAND, expectError, json, output, quadrille, recordsIn, scratchFolder } from "./testing/command.ts";

const scratch = scratchFolder();
const arena = (game, bots, ...flags) =>
  json("arena", game, "--bots", bots.join(), "--seed", "test", ...PATIENT, ...flags);
const naval = (bot, ...flags) => arena("naval", [bot, "easy"], "--option", "size=6", ...flags);
const untimed = ({ slowestMoveMs, ...result }) => result;

function starter(game, language, name) {
  const path = join(scratch, game, name);
  expect(output("bot", "new", game, "--language", language, path)).toContain(`quadrille arena ${game} --bots`);
  return path;
}

describe("the starters", () => {
  const QUICK = { panels: ["--option", "level=10"], words: ["--option", "turns=2"] };

  test.each(games)("in Python and JavaScript play $id", ({ id }) => {
    const bots = [starter(id, "python", "bot.py"), starter(id, "javascript", "bot.js")];
    for (const seated of id === "chainshot" ? bots.map((bot) => [bot]) : [bots]) {
      const result = arena(id, seated, "--games", 2, ...(QUICK[id] ?? []));
      expect(result).toMatchObject({ games: 2, bots: seated, forfeits: seated.map(() => 0), faults: [] });
    }
  });

  test.each([
    ["naval", ["easy"]],
    ["chainshot", []],
    ["island", ["easy"]],
  ])("in Java plays %s", (id, others) => {
    expect(arena(id, [starter(id, "java", "my-bot.java"), ...others], "--games", 2)).toMatchObject({
      games: 2,
      faults: [],
    });
  });

  test("never replace a file, and must be named for their language", () => {
    const path = writeBot(scratch, "precious.py");
    const before = readFileSync(path, "utf8");
    expectError(quadrille(["bot", "new", "naval", path]), 1, "The file exists");
    expect(readFileSync(path, "utf8")).toBe(before);
    expectError(
      quadrille(["bot", "new", "naval", "--language", "java", join(scratch, "a.py")]),
      2,
      "must end in .java",
    );
  });
});

test("the tutorial's bots win as often as it says, and the last beats easy", () => {
  const page = readFileSync("docs/bots.md", "utf8");
  const steps = [...page.matchAll(/^```python\n(# (\S+)\n.*?)^```\n.*?^\$ quadrille (.*?)\n(.*?)^```/gms)];
  expect(steps).toHaveLength(3);
  const results = steps.map(([, source, name, command, printed]) => {
    writeFileSync(join(scratch, name), source);
    const { stdout } = quadrille([...command.split(" "), ...PATIENT], { cwd: scratch });
    expect(stdout).toContain(printed);
    return /^Wins +(\d+) +(\d+)/m.exec(stdout).slice(1).map(Number);
  });
  const [won, lost] = results.at(-1);
  expect(won).toBeGreaterThan(2 * lost);
});

describe("the protocol", () => {
  test("one process is told of each match's start, turns and end, and is named in the records", () => {
    const folder = join(scratch, "protocol");
    const bot = join(scratch, "spy");
    writeFileSync(
      bot,
      `#!/bin/sh\ntee -a messages.txt | python3 -u "${writeBot(scratch, "first.py")}"\necho >> exits.txt`,
    );
    chmodSync(bot, 0o755);
    const { options } = naval(bot, "--games", 2, "--records", folder);
    const messages = readFileSync(join(scratch, "messages.txt"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const records = recordsIn(folder);
    expect(messages.filter(({ type }) => type !== "turn")).toEqual(
      records.flatMap(({ path }, seat) => [
        { type: "start", protocol: 1, game: "naval", seat, options, seed: expect.any(Number) },
        { type: "end", outcome: json("replay", path).outcome },
      ]),
    );
    expect(messages[2].view).toEqual(json("replay", records[0].path, "--seat", 0, "--at", 2).view);
    expect(records[0].record.players).toEqual([
      { name: "spy", program: true },
      { name: "", bot: "easy" },
    ]);
    expect(readFileSync(join(scratch, "exits.txt"), "utf8")).toBe("\n");
  });

  test("a bot that learns from match to match gets the same results on any number of threads", () => {
    const bot = writeBot(
      scratch,
      "learner.py",
      'message["moves"] = message["moves"][matches % len(message["moves"]):]',
    );
    const [one, three] = [1, 3].map((threads) => untimed(naval(bot, "--games", 30, "--threads", threads)));
    expect(three).toEqual(one);
  });

  test.each([
    ["exits after each match", "pass", "sys.exit(0)"],
    ["fills its log", 'print("x" * 100000, file=sys.stderr)', "pass"],
    [
      "writes a byte order mark and Windows line endings",
      'sys.stdout.reconfigure(newline="\\r\\n"); print(end="\\ufeff")',
      "pass",
    ],
  ])("a bot that %s does not forfeit", (name, onTurn, onEnd) => {
    expect(naval(writeBot(scratch, `${name}.py`, onTurn, onEnd), "--games", 3).faults).toEqual([]);
  });

  test.each([
    ["./missing.py", "no such file"],
    ["./README.md", "it is not executable"],
    ["./docs", "it is not a file"],
  ])("%s is refused before any match", (path, cause) => {
    expectError(quadrille(["arena", "naval", "--bots", `${path},easy`]), 2, `${path}: Cannot run the bot: ${cause}`);
  });
});

describe("a broken bot", () => {
  test("loses that match only, and is told why, with its log and a record", () => {
    const bot = writeBot(scratch, "fragile.py", BROKEN.crash.replace("turns == 2", "turns == 4 and matches == 2"));
    const folder = join(scratch, "fragile");
    const report = output("arena", "naval", "--bots", `easy,${bot}`, "--games", 5, "--records", folder, ...PATIENT);
    const records = recordsIn(folder);
    expect(records.map(({ record }) => record.entries.at(-1).act)).toEqual([
      undefined,
      "forfeit",
      undefined,
      "forfeit",
      undefined,
    ]);
    expect(report).toMatch(/^Forfeits +0 +2$/m);
    for (const text of [
      "(exit status: 1)",
      "\ufffd[31mthinking",
      "ZeroDivisionError",
      `quadrille replay ${records[1].path}`,
    ])
      expect(report).toContain(text);
    expect(output("replay", records[1].path)).toContain("Won by Easy bot. Bot fragile.py forfeited.");
  });

  test.each([
    ['{"type": "missile", "cell": 100}', "The field “cell” cannot be 100 (expected: a whole number from 0 to 99)."],
    ['{"type": "missile", "cell": 0}', "Place your fleet"],
    ["null", 'That is not a move of this game. One right answer was: {"move":{"type":"place",'],
  ])(
    "that plays %s while both place their fleets has the refusal in words, and a record without --records",
    (move, words) => {
      const bot = writeBot(scratch, "illegal.py", `if turns == 1: message["moves"][0] = json.loads('${move}')`);
      const args = ["arena", "naval", "--bots", `${bot},easy`, "--games", 2, "--json", ...PATIENT];
      const { forfeits, wins, faults } = JSON.parse(quadrille(args, { env: { TMPDIR: scratch } }).stdout);
      expect({ forfeits, wins }).toEqual({ forfeits: [2, 0], wins: [0, 2] });
      expect(faults).toMatchObject([{ kind: "illegal-move", count: 2, message: expect.stringContaining(words) }]);
      expect(json("replay", faults[0].record).outcome).toMatchObject({ reason: "forfeited", gaveUp: [0] });
    },
  );

  test("in JavaScript has its error in the report, above the stack", () => {
    const bot = starter("naval", "javascript", "typo.mjs");
    writeFileSync(bot, readFileSync(bot, "utf8").replace("return random();", "return marks[cell].no.such;"));
    const [{ log }] = naval(bot, "--games", 1, "--records", join(scratch, "typo")).faults;
    expect(log).toContainEqual(expect.stringContaining("TypeError"));
  });

  test("that prints at the end of a match is told where to look", () => {
    const bot = writeBot(scratch, "polite.py", "pass", 'print("good game")');
    expect(naval(bot, "--games", 2, "--records", join(scratch, "polite")).faults).toMatchObject([
      { kind: "not-json", message: expect.stringMatching(/“good game”.*check what it does on “end”/) },
    ]);
  });

  test("that is named like a module of Python's does not break its neighbours, who still find their own modules", () => {
    const folder = join(scratch, "modules");
    const bot = writeBot(folder, "ada.py", "import colorsys, helper; colorsys.rgb_to_hsv(0, 0, helper.VALUE)");
    writeFileSync(join(folder, "colorsys.py"), "1 / 0");
    writeFileSync(join(folder, "helper.py"), "VALUE = 1");
    expect(naval(bot, "--games", 1).faults).toEqual([]);
  });

  test("whose language is not installed is told so", () => {
    const args = ["arena", "chainshot", "--bots", writeBot(scratch, "lost.py"), "--games", 1];
    const { stdout } = quadrille(args, { env: { PATH: scratch, TMPDIR: scratch } });
    expect(stdout).toContain("It could not be started: python3: no such file or directory.");
  });

  test("leaves the others of a duel to play on", () => {
    const bots = [writeBot(scratch, "leaver.py", BROKEN.crash), writeBot(scratch, "stayer.py"), "easy"];
    const result = arena("words", bots, "--games", 1, "--option", "mode=duel", "--records", join(scratch, "duel"));
    expect(result).toMatchObject({ forfeits: [1, 0, 0], wins: [0, 0, 1] });
    expect(json("replay", result.faults[0].record).outcome).toMatchObject({
      reason: "most-points",
      placings: [3, 2, 1],
    });
  });
});

test.each([
  // A terminal sends Ctrl-C to the whole process group, which a negative id names.
  ["SIGINT", -1, 130],
  ["SIGTERM", 1, 143],
  ["SIGKILL", 1, null],
])("no process is left after %s, not even a stuck bot's child", async (signal, sign, status) => {
  const stuck =
    'child = subprocess.Popen(["sleep", "600"]); print(os.getppid(), os.getpid(), child.pid, file=sys.stderr); time.sleep(600)';
  const args = [
    "arena",
    "chainshot",
    "--bots",
    writeBot(scratch, "stuck.py", stuck),
    "--games",
    1,
    "--show-logs",
    ...PATIENT,
  ];
  const command = spawn(process.execPath, [COMMAND, ...args], { detached: true });
  const pids = (await once(createInterface(command.stderr), "line"))[0].split(" ");
  expect(pids.map(isRunning)).toEqual([true, true, true]);
  process.kill(sign * command.pid, signal);
  expect((await once(command, "close"))[0]).toBe(status);
  await expect.poll(() => pids.filter(isRunning), { timeout: 60_000 }).toEqual([]);
});
