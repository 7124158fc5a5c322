// Plays a long versus match quickly, to give the replay benchmark a large record.

import { Match } from "../../../kernel/match.ts";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import { pointAt, SWAP } from "../rules/engine/input.ts";
import rules from "../rules/index.ts";

const BATCH = 15;
const MAX_ATTEMPTS = 40;

const evaluate = ({ cells, cleared }) =>
  100 * cleared - cells.reduce((sum, cell, at) => sum + (cell ? (at / 6) ** 2 : 0), 0);

/** Plays for this many seconds. Both players keep the best of a few random swaps, in batches as long as a browser's. */
export function playLongMatch(seconds) {
  const seed = seedFromText("long duel");
  const match = accepted(
    Match.start(rules, { game: "panels", options: { level: 1 }, players: [{ name: "" }, { name: "" }], seed }),
  );
  const chance = new Chance(streamOf(seed, "swaps"));
  for (let from = 0; from < seconds * 60; from += BATCH) {
    for (const seat of [0, 1]) {
      const tried = Array.from({ length: MAX_ATTEMPTS }, () => {
        const batch = { from, to: from + BATCH, changes: [[from + 1, pointAt(chance.below(70)) | SWAP]] };
        return { batch, value: evaluate(accepted(rules.play(match.state, seat, batch)).state.stacks[seat]) };
      });
      accepted(match.play(seat, tried.sort((a, b) => b.value - a.value)[0].batch, ((from + BATCH) * 1000) / 60));
    }
  }
  return match;
}
