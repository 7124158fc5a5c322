// Plays one match of a series between bots, and reports its result. A program that fails forfeits the match.

import { join } from "node:path";
import type { AsyncBot, BotLevel } from "../../kernel/bot.ts";
import type { GameTypes, Seat } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { type PlayableGame, playOut, seatBots } from "../../kernel/play-match.ts";
import { seedFromText } from "../../kernel/random.ts";
import { makeRecordText } from "../../kernel/record.ts";
import { must } from "../../kernel/result.ts";
import { writeOutputFile } from "../output-file.ts";
import { type Fault, FaultError } from "../programs/fault.ts";
import { Program } from "../programs/program.ts";
import type { Job, Series } from "./job.ts";
import type { Totals } from "./totals.ts";

/** A match with a program is stopped after this many moves, since some games can be kept going for ever. */
const MAX_MOVES = 50_000;

export interface Forfeit {
  /** The bot's place in the list of its series. */
  readonly bot: number;
  readonly fault: Fault;
  readonly log: readonly string[];
}

export interface MatchReport {
  /** The match's number in its series, from 0. */
  readonly index: number;
  readonly totals: Totals;
  readonly forfeits: readonly Forfeit[];
  readonly recordName: string;
  /** Only after a forfeit, and if the job writes no records. */
  readonly recordText?: string;
}

export interface MatchSetup {
  readonly job: Job;
  readonly series: Series;
  readonly game: PlayableGame<GameTypes>;
  /** The series's bots, in its order. */
  readonly bots: readonly (BotLevel | Program)[];
}

/** Rotates a list so that the item at `steps` comes first. A negative count undoes the rotation. */
function rotate<Item>(items: readonly Item[], steps: number): Item[] {
  const first = steps % items.length;
  return [...items.slice(first), ...items.slice(0, first)];
}

/** Plays a match to its end, and returns each seat's fault, if it had one, and the longest that a bot thought. */
async function playWithForfeits(
  match: Match,
  bots: readonly AsyncBot[],
  programs: readonly (Program | undefined)[],
): Promise<{ faults: Map<Seat, FaultError>; slowestMoveMs: number }> {
  let slowestMoveMs = 0;
  let asked: Seat = 0;
  const watched = bots.map(
    (bot, seat): AsyncBot => ({
      async decide(view) {
        asked = seat;
        const program = programs[seat];
        const [start, isTimed] = [performance.now(), !program?.isStarting];
        const decision = await bot.decide(view);
        if (isTimed) slowestMoveMs = Math.max(slowestMoveMs, performance.now() - start);
        // The scheduler would take an illegal move for a stale one whenever another seat moved first.
        const refusal = program && match.refusalFor(seat, decision.move);
        return refusal ? program.failWithRefusal(refusal) : decision;
      },
    }),
  );
  const faults = new Map<Seat, FaultError>();
  while (!match.outcome) {
    try {
      await playOut(match, watched, programs.some(Boolean) ? MAX_MOVES : undefined);
      if (!match.outcome) match.append({ at: match.elapsed, seat: 0, act: "stop" });
    } catch (error) {
      if (!(error instanceof FaultError)) throw error;
      faults.set(asked, error);
      if (!match.giveUp("forfeit", asked, match.elapsed).ok) throw new Error(`Seat ${asked} could not forfeit.`);
    }
  }
  for (const program of programs) program?.sendEnd(match.outcome);
  return { faults, slowestMoveMs };
}

/** Plays the match numbered `index`, from 0. Its deal and its seats follow from that number alone. */
export async function playSeriesMatch({ job, series, game, bots }: MatchSetup, index: number): Promise<MatchReport> {
  const seed = seedFromText(`${job.seed}/${Math.floor(index / series.gamesPerDeal)}`);
  const seated = rotate(bots, index);
  // Where deals repeat, the bots' luck must not: a bot would be offered its opponent's next fleet, and would carry the same
  // luck into every pair, which the margin of error does not allow for.
  const botSeed = series.gamesPerDeal > 1 ? seedFromText(`${job.seed}/${series.name}/${index}`) : seed;
  const { match, bots: created } = await seatBots(game, seated, { options: job.options, seed }, botSeed);
  const programs = seated.map((bot) => (bot instanceof Program ? bot : undefined));
  const { faults, slowestMoveMs } = await playWithForfeits(match, created, programs);

  // The name holds the match's id, so that a second run overwrites nothing.
  const recordName = `${series.name}-${`${index + 1}`.padStart(`${series.games}`.length, "0")}-${match.header.id}.json`;
  if (job.records !== undefined) await writeOutputFile(join(job.records, recordName), makeRecordText(match.record));

  const { winners, draw } = must(match.outcome);
  const byBot = (bySeat: readonly number[]): number[] => rotate(bySeat, -index);
  return {
    index,
    totals: {
      games: 1,
      wins: byBot(seated.map((_, seat) => (!draw && winners.includes(seat) ? 1 : 0))),
      draws: draw ? 1 : 0,
      forfeits: byBot(seated.map((_, seat) => (faults.has(seat) ? 1 : 0))),
      sums: Object.fromEntries(Object.entries(match.stats).map(([name, bySeat]) => [name, byBot(bySeat)])),
      slowestMoveMs,
    },
    forfeits: [...faults].map(([seat, { fault, log }]) => ({ bot: (seat + index) % bots.length, fault, log })),
    recordName,
    recordText: faults.size > 0 && job.records === undefined ? makeRecordText(match.record) : undefined,
  };
}
