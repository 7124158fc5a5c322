// The command `quadrille arena`, which lets bots play many matches against each other and prints their results.

import { mkdir } from "node:fs/promises";
import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { findGame, games } from "../../catalog/games.ts";
import type { Manifest } from "../../games/manifest.ts";
import type { BotLevel } from "../../kernel/bot.ts";
import { formatRefusal } from "../../kernel/language.ts";
import { randomId } from "../../kernel/record.ts";
import { checkSetup } from "../../kernel/setup.ts";
import type { Translate } from "../../kernel/translate.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { optionArgument, wholeNumberArgument } from "../arguments.ts";
import { loadEnglish } from "../english.ts";
import { errorMessage, UsageError } from "../errors.ts";
import { startProgress } from "../progress.ts";
import { printJson, printLines, tabulate } from "../terminal.ts";
import type { ArenaJob } from "./play-match.ts";
import { runJob } from "./pool.ts";
import { meansOf, type Totals } from "./totals.ts";

interface Flags {
  readonly bots: string;
  readonly games: number;
  readonly seed?: string;
  readonly option?: Record<string, unknown>;
  readonly records?: string;
  readonly threads?: number;
  readonly json?: boolean;
}

const MAX_GAMES = 10_000_000;
const MAX_THREADS = 256;
const GAME_IDS = games.map(({ id }) => id).join(", ");

function parseBots(list: string, { botLevels }: Manifest, title: string): BotLevel[] {
  if (botLevels.length === 0) throw new UsageError(`${title} has no bots.`);
  return list.split(",").map((name) => {
    const level = botLevels.find((known) => known === name.trim());
    if (!level) throw new UsageError(`${title} has no bot “${name}”. Choose from: ${botLevels.join(", ")}.`);
    return level;
  });
}

async function makeFolder(path: string): Promise<void> {
  try {
    await mkdir(path, { recursive: true });
  } catch (error) {
    throw new Error(`${path}: Cannot make a folder for the records: ${errorMessage(error)}.`);
  }
}

async function runWithProgress(job: ArenaJob, threads: number): Promise<Totals> {
  const bar = startProgress("{bar} {value}/{total} games, {eta_formatted} left", job.games);
  try {
    return await runJob(job, threads, (played) => bar?.increment(played));
  } finally {
    bar?.stop();
  }
}

function formatTotals({ bots, seed }: ArenaJob, totals: Totals, t: Translate): string[] {
  const rows = [
    ["", ...bots],
    ["Wins", ...totals.wins.map(String)],
    ["Wins (%)", ...totals.wins.map((wins) => ((100 * wins) / totals.games).toFixed(1))],
    [],
    ["Mean per game"],
    ...Object.entries(meansOf(totals)).map(([name, means]) => [
      t(uncheckedKey(`stats.${name}`)),
      ...means.map((mean) => mean.toFixed(2)),
    ]),
  ];
  return [
    `${t("name")}: ${totals.games} ${totals.games === 1 ? "game" : "games"}, seed ${seed}`,
    "",
    ...tabulate(rows, (column) => column > 0),
    "",
    `Draws: ${totals.draws}. Slowest move: ${totals.slowestMoveMs.toFixed(1)} ms.`,
  ];
}

async function arena(id: string, flags: Flags): Promise<void> {
  const game = findGame(id);
  if (!game) throw new UsageError(`There is no game “${id}”. Choose from: ${GAME_IDS}.`);
  const t = await loadEnglish(game);
  const bots = parseBots(flags.bots, game, t("name"));
  const options = checkSetup((await game.rules()).default, flags.option ?? {}, bots.length);
  if (!options.ok) throw new UsageError(formatRefusal(options.error, t));
  if ((await game.rules()).default.browserOnly?.(options.value))
    throw new UsageError("These options work only in a browser.");
  const { games, records, seed = randomId(), threads = availableParallelism() } = flags;
  if (records !== undefined) await makeFolder(records);

  const job = { game: id, bots, options: options.value, games, seed, records };
  const totals = await runWithProgress(job, threads);
  if (!flags.json) return printLines(formatTotals(job, totals, t));
  printJson({
    game: id,
    games: totals.games,
    bots,
    wins: totals.wins,
    draws: totals.draws,
    means: meansOf(totals),
    slowestMoveMs: Number(totals.slowestMoveMs.toFixed(2)),
    seed,
    options: job.options,
  });
}

export function addArena(program: Command): void {
  program
    .command("arena")
    .description("let bots play each other, on all cores")
    .argument("<game>", GAME_IDS)
    .requiredOption("--bots <levels>", "one bot per seat, with commas between; who starts rotates")
    .option("--games <count>", "how many games to play", wholeNumberArgument(1, MAX_GAMES), 100)
    .option("--seed <text>", "the same text gives the same games (default: a fresh one)")
    .option("--option <key=value>", "an option of the game; may be repeated", optionArgument)
    .option("--records <folder>", "write each game's record there")
    .option("--threads <count>", "how many threads play (default: one per core)", wholeNumberArgument(1, MAX_THREADS))
    .option("--json", "print one JSON document")
    .addHelpText("after", "\nExample:\n  quadrille arena naval --bots easy,easy --games 1000 --option size=8")
    .action(arena);
}
