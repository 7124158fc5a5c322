// A worker process of the arena: plays each batch of matches that it is sent, and reports every match.

import { loadPlayableGame } from "../../catalog/bot-match.ts";
import { findGame } from "../../catalog/games.ts";
import { must } from "../../kernel/result.ts";
import { withCleanUp } from "../clean-up.ts";
import { errorMessage } from "../errors.ts";
import { Program } from "../programs/program.ts";
import { type MatchSetup, playSeriesMatch } from "./play-match.ts";
import type { Batch, WorkerMessage } from "./pool.ts";

/** Waiting for the message to leave also lets this process notice that its parent has gone. */
function send(message: WorkerMessage): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, undefined, undefined, () => setImmediate(resolve)));
}

async function playMatches(setup: MatchSetup, { from, to }: Batch): Promise<void> {
  for (let index = from; index < to; index++) {
    const report = await playSeriesMatch(setup, index).catch((error) => {
      throw new Error(`Game ${index + 1} of seed “${setup.job.seed}” failed. ${errorMessage(error)}`);
    });
    await send({ type: "played", report });
  }
}

async function playBatch(batch: Batch): Promise<void> {
  const { job, series } = batch;
  const game = await loadPlayableGame(job.game);
  const { programs: support } = (await must(findGame(job.game)).commands()).default;
  const bots = series.bots.map((bot) =>
    "level" in bot ? bot.level : new Program(bot.path, { ...game, support }, job),
  );
  const programs = bots.filter((bot) => bot instanceof Program);
  const play = (): Promise<void> => playMatches({ job, series, game, bots }, batch);
  // With no program to end, a signal may stop this process at once, even while a bot is thinking.
  await (programs.length === 0 ? play() : withCleanUp(play, () => Promise.all(programs.map((one) => one.close()))));
}

process.on("message", (batch: Batch) =>
  playBatch(batch).then(
    () => send({ type: "done" }),
    (error) => send({ type: "failed", message: errorMessage(error) }),
  ),
);

// The parent may have been killed outright, with no chance to stop its workers.
process.on("disconnect", () => process.kill(process.pid, "SIGTERM"));
