import * as v from "valibot";
import { seatsUpTo } from "../../../kernel/game.ts";
import { seedFromText } from "../../../kernel/random.ts";
import rules from "../rules/index.ts";

/**
 * For tests and benchmarks: plays a whole match between bots of one level, and returns its last position. `watch` is
 * called before each move.
 */
export function playBotMatch(maker, settings, seats, name, watch?) {
  const options = v.parse(rules.options, settings);
  const team = seatsUpTo(seats).map((seat) => maker.create({ seat, options }));
  let state = rules.start(options, seats, seedFromText(name));
  while (!state.position.ending) {
    const [seat] = rules.waitingFor(state);
    const { move } = team[seat].decide(state.position);
    watch?.(state, seat, move);
    const step = rules.play(state, seat, move);
    if (!step.ok) throw new Error(`${JSON.stringify(move)} was refused in “${name}”: ${step.error.code}`);
    state = step.value.state;
  }
  return state.position;
}
