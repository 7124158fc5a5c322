// Plays one match of the arena between bots, and returns its result as totals.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { playBots } from "../../catalog/bot-match.ts";
import type { Bot, BotLevel } from "../../kernel/bot.ts";
import type { Match } from "../../kernel/match.ts";
import { seedFromText } from "../../kernel/random.ts";
import { makeRecordText } from "../../kernel/record.ts";
import { must } from "../../kernel/result.ts";
import { errorMessage } from "../errors.ts";
import type { Totals } from "./totals.ts";

/** The matches to play, already checked. Each follows from its number alone, whichever thread plays it. */
export interface ArenaJob {
  readonly game: string;
  readonly bots: readonly BotLevel[];
  readonly options: Readonly<Record<string, unknown>>;
  readonly games: number;
  readonly seed: string;
  readonly records?: string;
}

/** Rotates a list so that the item at `steps` comes first. A negative count undoes the rotation. */
function rotate<Item>(items: readonly Item[], steps: number): Item[] {
  const first = steps % items.length;
  return [...items.slice(first), ...items.slice(0, first)];
}

/** Writes a match's record. The file's name holds the match's id, so that a second run overwrites nothing. */
async function writeRecord(folder: string, { record }: Match, number: string): Promise<void> {
  const path = join(folder, `${record.game}-${number}-${record.id}.json`);
  try {
    await writeFile(path, makeRecordText(record));
  } catch (error) {
    throw new Error(`Cannot write ${path}: ${errorMessage(error)}.`);
  }
}

/** Plays the match numbered `index`, from 0. The bots change seats from one match to the next. */
export async function playArenaMatch(job: ArenaJob, index: number): Promise<Totals> {
  const seed = seedFromText(`${job.seed}/${index}`);
  const seated = rotate(job.bots, index);
  const players = seated.map((bot) => ({ name: "", bot }));
  let slowestMoveMs = 0;
  const timed = (bot: Bot): Bot => ({
    decide(view) {
      const start = performance.now();
      const decision = bot.decide(view);
      slowestMoveMs = Math.max(slowestMoveMs, performance.now() - start);
      return decision;
    },
  });
  const match = await playBots({ game: job.game, options: job.options, players, seed }, timed);
  if (job.records !== undefined) {
    await writeRecord(job.records, match, `${index + 1}`.padStart(`${job.games}`.length, "0"));
  }

  const { winners, draw } = must(match.outcome);
  const byBot = (bySeat: readonly number[]): number[] => rotate(bySeat, -index);
  return {
    games: 1,
    wins: byBot(seated.map((_, seat) => (!draw && winners.includes(seat) ? 1 : 0))),
    draws: draw ? 1 : 0,
    sums: Object.fromEntries(Object.entries(match.stats).map(([name, bySeat]) => [name, byBot(bySeat)])),
    slowestMoveMs,
  };
}
