// Measures Naval Battle's bots: the shots that they need, their win rates, and the time that a decision or a hint
// takes.

import { hideFleet } from "../src/games/naval/bots/choose-layout.ts";
import { easy } from "../src/games/naval/bots/easy.ts";
import { expert } from "../src/games/naval/bots/expert.ts";
import { medium } from "../src/games/naval/bots/medium.ts";
import { shipChances } from "../src/games/naval/bots/ship-chances.ts";
import { randomShips } from "../src/games/naval/rules/layout.ts";
import { HOUSE_RULES } from "../src/games/naval/rules/options.ts";
import {
  afterTenMatches,
  chanceOf,
  countingBot,
  edgeFleet,
  missilesOnly,
  PRACTICE,
  playBotMatch,
  practiceShots,
  wins,
} from "../src/games/naval/testing/bot-match.ts";
import { percentile, round } from "./statistics.ts";

const GAMES = 2000;
const CROWDED = {
  carrier: 1,
  cruiser: 2,
  destroyer: 3,
  submarine: 2,
  torpedoBoat: 3,
  bomb: 3,
  sonar: 3,
  blackHole: 3,
  tornado: 3,
};

function printMean(what, games, measure) {
  const values = Array.from({ length: games }, (_, game) => measure(game));
  const mean = values.reduce((sum, value) => sum + value) / games;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (games - 1);
  console.log(`${what}: ${mean.toFixed(2)} ± ${Math.sqrt(variance / games).toFixed(2)} (${games} games)`);
}

function printWins(what, maker, rival, options) {
  printMean(`${what}, % won`, GAMES, (game) => 100 * wins(maker, rival, game, options));
}

function printSpeed(what, options) {
  const times = { decision: [], hint: [] };
  // The best of three, so that a pause of the machine is not counted.
  const timed = (kind, work) => {
    const runs = Array.from({ length: 3 }, () => {
      const start = performance.now();
      return { result: work(), ms: performance.now() - start };
    });
    times[kind].push(Math.min(...runs.map(({ ms }) => ms)));
    return runs[0].result;
  };
  const watched = {
    create(seat) {
      const bot = expert.create(seat);
      return {
        decide(view) {
          timed("hint", () => shipChances(view.options, view.sides[1 - seat.seat]));
          return timed("decision", () => bot.decide(view));
        },
      };
    },
  };
  for (let game = 0; game < 50; game++) playBotMatch([watched, watched], `speed ${game}`, options);
  for (const [kind, all] of Object.entries(times)) {
    const percentiles = [0.5, 0.99, 1].map((share) => round(percentile(all, share)));
    console.log(`A ${kind}, ${what} (median, 99th percentile, slowest): ${percentiles.join(", ")} ms`);
  }
}

printMean("Practice, expert", 60_000, (game) => practiceShots(expert, `game ${game}`));
for (const [name, maker] of Object.entries({ medium, easy }))
  printMean(`Practice, ${name}`, GAMES, (game) => practiceShots(maker, `game ${game}`));

for (const island of [false, true])
  for (const [name, rival] of Object.entries({ easy, medium }))
    printWins(`Expert against ${name}${island ? ", island" : ""}`, expert, rival, { island });
for (const rule of HOUSE_RULES) printWins(`Expert against easy, ${rule}`, expert, easy, { [rule]: true });
printWins("Expert against itself with missiles only", expert, missilesOnly(expert), {});

const chance = chanceOf("fleets");
printMean("Edge fleets after ten games", GAMES / 2, (game) =>
  practiceShots(expert, `${game}`, { ships: edgeFleet(chance), memory: afterTenMatches(() => edgeFleet(chance)) }),
);
printMean("What learning costs against random fleets", GAMES, (game) => {
  const memory = afterTenMatches(() => randomShips(PRACTICE, chance));
  return practiceShots(expert, `${game}`, { memory }) - practiceShots(expert, `${game}`);
});
printMean("A counting bot against expert's fleets", GAMES, (game) =>
  practiceShots(countingBot, `${game}`, { ships: hideFleet(PRACTICE, chance).ships }),
);
printSpeed("default setup", {});
printSpeed("eleven ships and every item", CROWDED);
