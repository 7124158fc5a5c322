// The command `quadrille league`, which has a folder of programs and the built-in bots play a league.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Command, Option } from "commander";
import type { Manifest } from "../../games/manifest.ts";
import { LANGUAGES } from "../../kernel/interface-languages.ts";
import { formatRefusal, type Language } from "../../kernel/language.ts";
import { MAX_SEATS } from "../../kernel/record.ts";
import { must } from "../../kernel/result.ts";
import { checkOptions } from "../../kernel/setup.ts";
import { ForfeitCollector, faultsJson } from "../arena/forfeits.ts";
import { addJobFlags, type Competitor, type JobFlags, makeJob } from "../arena/job.ts";
import { runJob } from "../arena/pool.ts";
import type { Totals } from "../arena/totals.ts";
import { GAME_IDS, parseGame, wholeNumberArgument } from "../arguments.ts";
import { UsageError } from "../errors.ts";
import { makeFolder, writeOutputFile } from "../output-file.ts";
import { listProgramFiles } from "../programs/program-file.ts";
import { printJson, printLines } from "../terminal.ts";
import { loadEnglish } from "../texts.ts";
import { kindOf, type LeagueKind, scheduleOf } from "./schedule.ts";
import { standingsOf } from "./standings.ts";
import { formatSkipped } from "./table.ts";

interface Flags extends JobFlags {
  readonly teamSize?: number;
  readonly out?: string;
  readonly csv?: string;
  readonly lang?: Language;
}

const MAX_PROGRAMS = 100;
const MAX_GAMES = 10_000;
/** The results of every match are held in memory, and each has a record on the disk. */
const MAX_MATCHES = 500_000;

async function readCompetitors(folder: string, game: Manifest): Promise<{ bots: Competitor[]; skipped: string[] }> {
  const { bots: names, skipped } = await listProgramFiles(folder);
  if (names.length === 0)
    throw new Error(
      `${folder}: There is no bot in this folder, and subfolders are not searched. To write one: quadrille bot new ${game.id}`,
    );
  if (names.length > MAX_PROGRAMS)
    throw new Error(`${folder}: A league takes at most ${MAX_PROGRAMS} bots, and this folder has ${names.length}.`);
  const isLevel = (name: string): boolean => game.botLevels.some((level) => level === name);
  const programs = names.map((name) => ({ name: isLevel(name) ? `${name} (file)` : name, path: join(folder, name) }));
  return { bots: [...programs, ...game.botLevels.map((level) => ({ name: level, level }))], skipped };
}

function seatCountOf(kind: LeagueKind, game: Manifest, { teamSize }: Flags): number {
  if (kind === "team") return teamSize ?? game.modes[0].seats.length;
  if (teamSize !== undefined) throw new UsageError("--team-size is only for a game that is played as a team.");
  return kind === "solo" ? 1 : 2;
}

/** Returns `GAME-league`, or if that exists `GAME-league-2` and so on, so that no earlier league is overwritten. */
function newFolderFor(game: string): string {
  let folder = `${game}-league`;
  for (let number = 2; existsSync(folder); number++) folder = `${game}-league-${number}`;
  return folder;
}

function systemLanguage(): Language {
  const { language } = new Intl.Locale(new Intl.NumberFormat().resolvedOptions().locale);
  return LANGUAGES.includes(language) ? language : "en";
}

async function runLeague(id: string, folder: string, flags: Flags): Promise<void> {
  const game = parseGame(id);
  // The report is imported here, so that the other commands start without its libraries.
  const [t, { default: rules }, report] = await Promise.all([loadEnglish(game), game.rules(), import("./report.ts")]);
  const options = checkOptions(rules, flags.option ?? {});
  if (!options.ok) throw new UsageError(formatRefusal(options.error, t));
  const kind = kindOf(rules, options.value);
  const seats = seatCountOf(kind, game, flags);
  const files = report.filesIn(flags.out ?? newFolderFor(id), flags.csv);
  const job = { ...(await makeJob(game, seats, flags)), records: files.records };
  const { bots, skipped } = await readCompetitors(folder, game);
  const { games } = flags;
  const schedule = scheduleOf(kind, bots, seats, games);
  if (schedule.length * games > MAX_MATCHES)
    throw new UsageError(
      `That is ${schedule.length * games} matches, and a league plays at most ${MAX_MATCHES}. Lower --games.`,
    );
  if (existsSync(files.records))
    throw new Error(`${dirname(files.records)}: This folder already holds a league. Choose another --out.`);
  // A path that cannot be written must fail now, and not after the matches.
  await makeFolder(dirname(files.csv), "the spreadsheet");
  await writeOutputFile(files.csv, "", "a");
  await makeFolder(files.records, "the records");

  if (!flags.json)
    printLines([`Playing: ${bots.map(({ name }) => name).join(", ")}`, ...formatSkipped(skipped, t), ""]);
  const results = new Map(schedule.map((series) => [series, new Array<Totals>(games)]));
  const collector = new ForfeitCollector();
  await runJob(job, schedule, flags.threads, (match, { series }) => {
    must(results.get(series))[match.index] = match.totals;
    collector.add(match, series);
  });
  const scoring = rules.scoring(job.options, seats);
  const played = [...results].map(([series, matches]) => ({ bots: series.bots, matches }));
  const standings = standingsOf(kind, scoring, played);
  const forfeits = await collector.finish(files.records);
  const { seed } = job;
  const league = { kind, scoring, games, seed, standings, forfeits, skipped };
  await report.writeLeague(league, files, game, flags.lang ?? systemLanguage());

  const faults = faultsJson(forfeits, t);
  if (flags.json)
    return printJson({ game: id, kind, games, seed, options: job.options, standings, faults, skipped, files });
  printLines(report.formatLeague(league, files, t));
}

export function addLeague(root: Command): void {
  const language = new Option(
    "--lang <language>",
    "the language of the page and the spreadsheet (default: the system's)",
  );
  const command = root
    .command("league")
    .description("run every bot in a folder against each other, and against the built-in ones")
    .argument("<game>", GAME_IDS)
    .argument("<folder>", "the programs, which run with your rights and no sandbox")
    .option(
      "--games <count>",
      "games for each pair, or deals in a solo or team game",
      wholeNumberArgument(1, MAX_GAMES),
      20,
    )
    .option("--out <folder>", "where to write the page, the spreadsheet and the records (default: GAME-league)")
    .option("--csv <file>", "write the spreadsheet there instead")
    .addOption(language.choices(LANGUAGES))
    .option("--team-size <count>", "how many copies of a bot make a team", wholeNumberArgument(1, MAX_SEATS));
  addJobFlags(command).addHelpText("after", "\nExample:\n  quadrille league naval bots --games 10").action(runLeague);
}
