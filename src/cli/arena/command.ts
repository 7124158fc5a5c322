// The command `quadrille arena`, which lets bots play many matches against each other and prints their results.

import type { Command } from "commander";
import type { Manifest } from "../../games/manifest.ts";
import type { Translate } from "../../kernel/translate.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { GAME_IDS, parseGame, wholeNumberArgument } from "../arguments.ts";
import { UsageError } from "../errors.ts";
import { makeFolder } from "../output-file.ts";
import { checkProgramFile } from "../programs/program-file.ts";
import { printJson, printLines, tabulate } from "../terminal.ts";
import { loadEnglish } from "../texts.ts";
import { ForfeitCollector, faultsJson, formatForfeits } from "./forfeits.ts";
import { addJobFlags, type Competitor, type JobFlags, makeJob } from "./job.ts";
import { runJob } from "./pool.ts";
import { addTotals, EMPTY_TOTALS, meansOf, type Totals } from "./totals.ts";

interface Flags extends JobFlags {
  readonly bots: string;
  readonly records?: string;
}

const MAX_GAMES = 10_000_000;

async function parseBot(given: string, { botLevels }: Manifest, title: string): Promise<Competitor> {
  const name = given.trim();
  const level = botLevels.find((known) => known === name);
  if (level) return { name, level };
  const path = await checkProgramFile(name);
  if (path.ok) return { name, path: path.value };
  if (/[./\\]/.test(name)) throw new UsageError(`${name}: Cannot run the bot: ${path.error}.`);
  throw new UsageError(
    `${title} has no bot “${name}”. Choose from: ${botLevels.join(", ")}. Or give a program's path.`,
  );
}

function formatTotals(bots: readonly string[], seed: string, totals: Totals, t: Translate): string[] {
  const rows = [
    ["", ...bots],
    ["Wins", ...totals.wins.map(String)],
    ["Wins (%)", ...totals.wins.map((wins) => ((100 * wins) / totals.games).toFixed(1))],
    ...(totals.forfeits.some(Boolean) ? [["Forfeits", ...totals.forfeits.map(String)]] : []),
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
  const game = parseGame(id);
  const t = await loadEnglish(game);
  const bots = await Promise.all(flags.bots.split(",").map((bot) => parseBot(bot, game, t("name"))));
  const { games, records, threads } = flags;
  const job = { ...(await makeJob(game, bots.length, flags)), records };
  if (records !== undefined) await makeFolder(records, "the records");

  const totalsByBatch = new Map<number, Totals>();
  const collector = new ForfeitCollector();
  await runJob(job, [{ name: id, bots, games, gamesPerDeal: 1 }], threads, (report, { series, from }) => {
    totalsByBatch.set(from, addTotals(totalsByBatch.get(from) ?? EMPTY_TOTALS, report.totals));
    collector.add(report, series);
  });
  // Rounding depends on the order of a sum, so the batches are added up in their own order.
  const totals = [...totalsByBatch]
    .sort(([a], [b]) => a - b)
    .reduce((sum, [, more]) => addTotals(sum, more), EMPTY_TOTALS);
  const forfeits = await collector.finish(records);
  const names = bots.map(({ name }) => name);
  if (!flags.json) return printLines([...formatTotals(names, job.seed, totals, t), ...formatForfeits(forfeits, t)]);
  printJson({
    game: id,
    games: totals.games,
    bots: names,
    wins: totals.wins,
    draws: totals.draws,
    forfeits: totals.forfeits,
    faults: faultsJson(forfeits, t),
    means: meansOf(totals),
    slowestMoveMs: Number(totals.slowestMoveMs.toFixed(2)),
    seed: job.seed,
    options: job.options,
  });
}

const EXAMPLES = `
Examples:
  quadrille arena naval --bots easy,easy --games 1000 --option size=8
  quadrille arena naval --bots ./mine.py,easy`;

export function addArena(root: Command): void {
  const command = root
    .command("arena")
    .description("let bots play each other, on all cores")
    .argument("<game>", GAME_IDS)
    .requiredOption(
      "--bots <bots>",
      "a level or a program's path for each seat, with commas between; who starts rotates",
    )
    .option("--games <count>", "how many games to play", wholeNumberArgument(1, MAX_GAMES), 100)
    .option("--records <folder>", "write each game's record there");
  addJobFlags(command).addHelpText("after", EXAMPLES).action(arena);
}
