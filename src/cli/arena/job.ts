// What the commands `arena` and `league` give the workers to play, and the flags that both commands take.

import type { Command } from "commander";
import type { Manifest } from "../../games/manifest.ts";
import type { BotLevel } from "../../kernel/bot.ts";
import type { GameTypes } from "../../kernel/game.ts";
import { formatRefusal } from "../../kernel/language.ts";
import { randomId } from "../../kernel/record.ts";
import { checkSetup } from "../../kernel/setup.ts";
import { optionArgument, wholeNumberArgument } from "../arguments.ts";
import { UsageError } from "../errors.ts";
import { addTimeFlags } from "../programs/flags.ts";
import type { ProgramSettings } from "../programs/program.ts";
import { loadEnglish } from "../texts.ts";

const MAX_THREADS = 256;

/** A built-in bot, or a program. `name` is what the results call it. */
export type Competitor = { readonly name: string } & ({ readonly level: BotLevel } | { readonly path: string });

/** Matches between the same bots, which move round by one seat after each. */
export interface Series {
  readonly bots: readonly Competitor[];
  readonly games: number;
  /** How many matches in a row have the same deal. */
  readonly gamesPerDeal: number;
  /** What the names of its records begin with. */
  readonly name: string;
}

/** What all the series of a command have in common, already checked. */
export interface Job extends ProgramSettings {
  readonly game: string;
  readonly options: GameTypes["options"];
  readonly seed: string;
  /** The folder for the records. */
  readonly records?: string;
}

export interface JobFlags extends ProgramSettings {
  readonly games: number;
  readonly seed?: string;
  readonly option?: Record<string, unknown>;
  readonly threads?: number;
  readonly json?: boolean;
}

export function addJobFlags(command: Command): Command {
  return addTimeFlags(command, 1)
    .option("--show-logs", "print what programs write to standard error")
    .option("--seed <text>", "the same text gives the same games (default: a fresh one)")
    .option("--option <key=value>", "an option of the game; may be repeated", optionArgument)
    .option(
      "--threads <count>",
      "how many games to play at once (default: one per core)",
      wholeNumberArgument(1, MAX_THREADS),
    )
    .option("--json", "print one JSON document");
}

/** Checks the game's options for this number of seats. */
export async function makeJob(game: Manifest, seats: number, flags: JobFlags): Promise<Job> {
  const { default: rules } = await game.rules();
  const options = checkSetup(rules, flags.option ?? {}, seats);
  if (!options.ok) throw new UsageError(formatRefusal(options.error, await loadEnglish(game)));
  if (rules.browserOnly?.(options.value)) throw new UsageError("These options work only in a browser.");
  const { seed = randomId(), moveSeconds, startSeconds, showLogs } = flags;
  return { game: game.id, options: options.value, seed, moveSeconds, startSeconds, showLogs };
}
