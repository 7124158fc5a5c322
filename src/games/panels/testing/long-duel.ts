import { Match } from "../../../kernel/match.ts";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import { pointAt, SWAP } from "../rules/engine/input.ts";
import rules from "../rules/index.ts";

const BATCH = 15;
const TRIES = 40;

const worth = ({ cells, cleared }) =>
  100 * cleared - cells.reduce((sum, cell, at) => sum + (cell ? (at / 6) ** 2 : 0), 0);

/** Two players who keep the best of a few random swaps, in batches as long as a browser's, for so many seconds. */
export function longDuel(seconds) {
  const seed = seedFromText("long duel");
  const match = accepted(
    Match.start(rules, { game: "panels", options: { level: 1 }, players: [{ name: "" }, { name: "" }], seed }),
  );
  const chance = new Chance(streamOf(seed, "swaps"));
  for (let from = 0; from < seconds * 60; from += BATCH) {
    for (const seat of [0, 1]) {
      const tried = Array.from({ length: TRIES }, () => {
        const batch = { from, to: from + BATCH, changes: [[from + 1, pointAt(chance.below(70)) | SWAP]] };
        return { batch, worth: worth(accepted(rules.play(match.state, seat, batch)).state.stacks[seat]) };
      });
      accepted(match.play(seat, tried.sort((a, b) => b.worth - a.worth)[0].batch, ((from + BATCH) * 1000) / 60));
    }
  }
  return match;
}
