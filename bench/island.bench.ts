// Measures Sunken Island's bots: their win rates at each difficulty, and the time that a decision or a hint takes.

import { hintFor, winChanceOf } from "../src/games/island/bots/coach.ts";
import { floodRisksOf } from "../src/games/island/bots/flood-risks.ts";
import bots from "../src/games/island/bots/index.ts";
import { LEVELS } from "../src/games/island/rules/cards/decks.ts";
import { PRESETS } from "../src/games/island/rules/keys/difficulty.ts";
import { playBotMatch } from "../src/games/island/testing/bot-match.ts";
import { percentile, round } from "./statistics.ts";

const GAMES = 500;
const WEAKER_GAMES = 200;
const TEAMS = [2, 3, 4];

function printWins(what, level, options, games, teams = TEAMS) {
  const start = performance.now();
  const rates = teams.map((seats) => {
    let wins = 0;
    for (let game = 0; game < games; game++)
      if (playBotMatch(bots[level], options, seats, `bench ${game}`).ending.reason === "escaped") wins++;
    return Math.round((100 * wins) / games);
  });
  const ms = round((performance.now() - start) / games / teams.length);
  console.log(`${what}, ${teams.join(" / ")} ${level}: ${rates.join(" / ")}% of ${games} won, ${ms} ms a match`);
}

function printSpeed(options) {
  const times = { decision: [], floodRisksOf: [], hintFor: [], winChanceOf: [] };
  const timed = (kind, work) => {
    const start = performance.now();
    const result = work();
    times[kind].push(performance.now() - start);
    return result;
  };
  const watched = {
    create(place) {
      const bot = bots.expert.create(place);
      return {
        decide(position) {
          if (position.actionsLeft === 3)
            for (const [name, ask] of Object.entries({ floodRisksOf, hintFor, winChanceOf }))
              timed(name, () => ask(position, place.seat));
          return timed("decision", () => bot.decide(position));
        },
      };
    },
  };
  for (let game = 0; game < 30; game++) playBotMatch(watched, options, 4, `speed ${game}`);
  for (const [kind, all] of Object.entries(times)) {
    const percentiles = [0.5, 0.99, 1].map((share) => round(percentile(all, share)));
    console.log(`${options.rules}, ${kind} (median, 99th percentile, slowest): ${percentiles.join(", ")} ms`);
  }
}

/** Compares the review's chances with what followed, in five bands of chance. */
function printCalibration(options) {
  const bands = Array.from({ length: 5 }, () => ({ count: 0, predicted: 0, won: 0 }));
  for (let game = 0; game < WEAKER_GAMES; game++) {
    const chances = [];
    const { ending } = playBotMatch(bots.expert, options, 3, `chances ${game}`, ({ position }, _seat, { type }) => {
      if (type === "end") chances.push(winChanceOf(position));
    });
    for (const chance of chances) {
      const band = bands[Math.min(bands.length - 1, Math.floor(chance * bands.length))];
      band.count++;
      band.predicted += chance;
      band.won += Number(ending.reason === "escaped");
    }
  }
  const pairs = bands.map(({ count, predicted, won }) =>
    [predicted, won].map((sum) => Math.round((100 * sum) / count)),
  );
  console.log(`${options.rules}, % chance shown and % won: ${pairs.map((pair) => pair.join(" and ")).join(", ")}`);
}

for (const level of LEVELS) printWins(`Cards, ${level}`, "expert", { rules: "cards", level }, GAMES);
for (const [name, options] of Object.entries(PRESETS)) printWins(`Keys, ${name}`, "expert", options, GAMES);
for (const level of ["medium", "easy"]) {
  printWins("Cards, novice", level, { rules: "cards" }, WEAKER_GAMES, [4]);
  printWins("Keys, original", level, PRESETS.original, WEAKER_GAMES, [4]);
}
for (const rules of ["cards", "keys"]) printSpeed({ rules });
for (const options of [{ rules: "cards", level: "elite" }, { rules: "keys" }]) printCalibration(options);
