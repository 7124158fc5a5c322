// Measures how hard each step of a ladder is: each bot plays it in the player's seat, as in the arena.
// QUADRILLE_GAMES (such as `naval,words`), QUADRILLE_MATCHES and QUADRILLE_LANGUAGE change what is played.
import { playBots } from "../src/catalog/bot-match.ts";
import { games } from "../src/catalog/games.ts";
import { starsOf } from "../src/games/ladder.ts";
import { seedFromText } from "../src/kernel/random.ts";

const { QUADRILLE_GAMES: GAMES, QUADRILLE_MATCHES: MATCHES = 200, QUADRILLE_LANGUAGE: LANGUAGE = "en" } = process.env;
const THIRDS = 3;

const percent = (share) => Math.round(100 * share);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Returns the share of matches in which a bot earns at least one, two and three stars. */
async function measureStep(game, ladder, step, level) {
  const options = { ...game.optionsForLanguage?.(LANGUAGE), ...step.options };
  const players = step.seats.map((seat) => ({ name: "", bot: seat === "person" ? level : seat }));
  const stars = [];
  for (let number = 0; number < Number(MATCHES); number++) {
    const seed = seedFromText(`ladder/${step.id}/${number}`);
    const { header, result } = await playBots({ game: game.id, options, players, seed });
    stars.push(starsOf(ladder, step, { ...header, result }));
  }
  return [1, 2, 3].map((least) => mean(stars.map((count) => Number(count >= least))));
}

for (const game of games.filter(({ id }) => GAMES?.split(",").includes(id) ?? true)) {
  const { default: ladder } = await game.ladder();
  // In SameGame's story, a bot in the player's seat would play in the rival's style. Its own tests play it.
  if (ladder.page) continue;
  console.log(`\n${game.id}: % of ${MATCHES} matches with at least 1 / 2 / 3 stars, for ${game.botLevels.join(", ")}`);
  const mediumPasses = [];
  for (const [index, step] of ladder.steps.entries()) {
    const cells = [];
    for (const level of game.botLevels) {
      const shares = await measureStep(game, ladder, step, level);
      if (level === "medium") mediumPasses.push(shares[0]);
      cells.push(shares.map(percent).join(" / "));
    }
    console.log(`| ${index + 1} | ${step.id} | ${cells.join(" | ")} |`);
  }
  const thirds = Array.from({ length: THIRDS }, (_, third) =>
    mediumPasses.filter((_, index) => Math.floor((index * THIRDS) / mediumPasses.length) === third),
  );
  console.log(`medium passes, by third: ${thirds.map((shares) => `${percent(mean(shares))}%`).join(", ")}`);
}
