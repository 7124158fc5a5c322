import type { BotMaker } from "../../../kernel/bot.ts";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import rules, { type Naval } from "../rules/index.ts";
import { randomLayout } from "../rules/layout.ts";
import { ME, optionsOf, THEM } from "./drill.ts";

/** How many attacks a bot needs to sink a random fleet that has no traps and does not fire back. */
export async function shotsToWin(maker: BotMaker<Naval>, label: string, given = {}): Promise<number> {
  const seed = seedFromText(label);
  const options = optionsOf({ blackHole: 0, tornado: 0, ...given });
  const bot = await maker.create({ seat: ME, options, chance: new Chance(streamOf(seed, "bot")) });
  const layout = randomLayout(options, new Chance(streamOf(seed, "fleet")));
  let battle = accepted(rules.play(rules.start(options, 2, seed), THEM, { type: "place", ...layout })).state;
  while (!rules.outcome(battle)) {
    battle = { ...accepted(rules.play(battle, ME, bot.decide(rules.view(battle, ME)).move)).state, attacker: ME };
  }
  return battle.sides[ME].attacks.length;
}
