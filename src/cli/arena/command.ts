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
import { optionArgument, wholeNumberArgument } from "../arguments.ts";
import { causeOf, WrongCall } from "../failure.ts";
import { startProgress } from "../progress.ts";
import { printJson, printLines, tabulate } from "../terminal.ts";
import { englishFor } from "../wording.ts";
import type { Contest } from "./contest.ts";
import { runContest } from "./pool.ts";
import { meansOf, type Tally } from "./tally.ts";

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
  if (botLevels.length === 0) throw new WrongCall(`${title} has no bots.`);
  return list.split(",").map((name) => {
    const level = botLevels.find((known) => known === name.trim());
    if (!level) throw new WrongCall(`${title} has no bot “${name}”. Choose from: ${botLevels.join(", ")}.`);
    return level;
  });
}

async function makeFolder(path: string): Promise<void> {
  try {
    await mkdir(path, { recursive: true });
  } catch (error) {
    throw new Error(`${path}: Cannot make a folder for the records: ${causeOf(error)}.`);
  }
}

async function runWithProgress(contest: Contest, threads: number): Promise<Tally> {
  const bar = startProgress("{bar} {value}/{total} games, {eta_formatted} left", contest.games);
  try {
    return await runContest(contest, threads, (played) => bar?.increment(played));
  } finally {
    bar?.stop();
  }
}

function describe({ bots, seed }: Contest, tally: Tally, t: Translate): string[] {
  const rows = [
    ["", ...bots],
    ["Wins", ...tally.wins.map(String)],
    ["Wins (%)", ...tally.wins.map((wins) => ((100 * wins) / tally.games).toFixed(1))],
    [],
    ["Mean per game"],
    ...Object.entries(meansOf(tally)).map(([name, means]) => [
      t(`stats.${name}`),
      ...means.map((mean) => mean.toFixed(2)),
    ]),
  ];
  return [
    `${t("name")}: ${tally.games} ${tally.games === 1 ? "game" : "games"}, seed ${seed}`,
    "",
    ...tabulate(rows, (column) => column > 0),
    "",
    `Draws: ${tally.draws}. Slowest move: ${tally.slowestMoveMs.toFixed(1)} ms.`,
  ];
}

async function arena(id: string, flags: Flags): Promise<void> {
  const game = findGame(id);
  if (!game) throw new WrongCall(`There is no game “${id}”. Choose from: ${GAME_IDS}.`);
  const t = await englishFor(game);
  const bots = parseBots(flags.bots, game, t("name"));
  const options = checkSetup((await game.rules()).default, flags.option ?? {}, bots.length);
  if (!options.ok) throw new WrongCall(formatRefusal(options.error, t));
  if ((await game.rules()).default.browserOnly?.(options.value))
    throw new WrongCall("These options work only in a browser.");
  const { games, records, seed = randomId(), threads = availableParallelism() } = flags;
  if (records !== undefined) await makeFolder(records);

  const contest = { game: id, bots, options: options.value, games, seed, records };
  const tally = await runWithProgress(contest, threads);
  if (!flags.json) return printLines(describe(contest, tally, t));
  printJson({
    game: id,
    games: tally.games,
    bots,
    wins: tally.wins,
    draws: tally.draws,
    means: meansOf(tally),
    slowestMoveMs: Number(tally.slowestMoveMs.toFixed(2)),
    seed,
    options: contest.options,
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
