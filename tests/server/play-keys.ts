import { setTimeout } from "node:timers/promises";
import { findGame } from "../../src/catalog/games.ts";
import { RAISE } from "../../src/games/panels/rules/engine/input.ts";

const BATCH_MS = 100;

/** Plays SameGame to its end, in step with the clock. Holding the raise key loses in a few seconds. */
export async function playKeys(player, { raise, lagMs = 0 }) {
  const { realTime } = (await findGame(player.state.seating.game).rules()).default;
  let { play } = await player.until(({ play }) => play);
  const start = performance.now() + play.holdMs - play.clock + lagMs;
  while (!play.result) {
    const batch = realTime.idle(play.view, player.state.seating.you, performance.now() - start);
    if (batch) await player.move({ ...batch, changes: raise ? [[batch.from + 1, RAISE]] : [] });
    await setTimeout(BATCH_MS);
    play = player.state.play;
  }
}
