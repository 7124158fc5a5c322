// Measures the speed of SameGame's engine, and the strength of its bots and of the campaign's rivals.

import { startStack } from "../src/games/panels/rules/engine/stack.ts";
import { step } from "../src/games/panels/rules/engine/step.ts";
import { RIVALS } from "../src/games/panels/rules/rivals.ts";
import { playBotMatch, playCampaignMatch, replayAlone, seatBot } from "../src/games/panels/testing/bot-match.ts";
import { percentile, round } from "./statistics.ts";

const GAMES = 100;
const FEW_GAMES = 20;
const REPLAYS = 100;

const many = (games, play) => Array.from({ length: games }, (_, game) => play(`bench ${game}`, game));
const share = (items, holds) => `${items.filter(holds).length} of ${items.length}`;
const median = (items, measure) => round(percentile(items.map(measure), 0.5));

function processorMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Plays two bot levels against each other. They take turns in the first seat. */
function playVersus(level, other, games, options) {
  return many(games, (label, game) => {
    const seat = game % 2;
    const { outcome, stats } = playBotMatch(seat === 0 ? [level, other] : [other, level], label, options);
    return { won: outcome.winners.includes(seat), chain: stats.bestChain[seat] };
  });
}

function printEngineSpeed(match) {
  const inputs = [];
  const { score } = replayAlone(match, (_, input) => inputs.push(input));
  const ms = processorMs(() => {
    for (let replay = 0; replay < REPLAYS; replay++) {
      const stack = startStack(match.options.level, match.record.seed);
      for (const input of inputs) step(stack, input);
      if (stack.score !== score) throw new Error("The replay went another way");
    }
  });
  console.log(
    `Engine: ${round((1000 * REPLAYS * inputs.length) / ms)} frames a second (${REPLAYS} × ${inputs.length})`,
  );
}

function printDecisionTime() {
  const match = playBotMatch(["expert"], "thinking", { seconds: 0 });
  const bot = seatBot(match, 0);
  const times = [];
  while (!match.outcome) {
    const start = performance.now();
    const { move } = bot.decide(match.view(0));
    times.push(performance.now() - start);
    match.play(0, move, 0);
  }
  const percentiles = [0.5, 0.99].map((part) => round(percentile(times, part)));
  console.log(
    `An expert's decision (median, 99th percentile): ${percentiles.join(", ")} ms (${times.length} decisions)`,
  );
}

printEngineSpeed(playBotMatch(["expert"], "engine", { seconds: 300 }));
printDecisionTime();

const expert = playVersus("expert", "medium", GAMES);
console.log(`Expert beats medium: ${share(expert, ({ won }) => won)}`);
console.log(`…with a chain of ×4 or more: ${share(expert, ({ chain }) => chain >= 4)}`);
console.log(`Medium beats easy: ${share(playVersus("medium", "easy", GAMES), ({ won }) => won)}`);
const endless = many(GAMES, (label) => playBotMatch(["expert"], label, { seconds: 303 }).outcome);
console.log(`Expert survives five minutes of endless: ${share(endless, (outcome) => !outcome)}`);

for (const level of [3, 5]) {
  const alone = many(FEW_GAMES, (label) => playBotMatch(["easy"], label, { level }));
  const seconds = median(alone, ({ stats }) => stats.seconds[0]);
  const blocks = median(alone, ({ state }) => state.stacks[0].blocksSent);
  console.log(
    `Easy left alone at level ${level}: lasts ${seconds} s, earns ${blocks} blocks (medians of ${FEW_GAMES})`,
  );
}

for (const level of ["easy", "medium"]) {
  const won = (rival) => many(FEW_GAMES, (label) => playCampaignMatch(rival, level, label).outcome.winners.includes(0));
  console.log(
    `In the campaign, ${level} beats: ${RIVALS.map((rival) => `${rival} ${share(won(rival), Boolean)}`).join(", ")}`,
  );
}
