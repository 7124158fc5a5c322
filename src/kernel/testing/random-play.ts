// Test helpers that start a match of any game, and play it to its end with random legal moves.
import { type Rules, seatsUpTo } from "../game.ts";
import { Match } from "../match.ts";
import type { Player } from "../player.ts";
import { Chance, seedFromText, streamOf } from "../random.ts";
import type { Setup } from "../record.ts";
import type { Result } from "../result.ts";
import type { Fixtures, TestSetup } from "./fixtures.ts";

/** A match that is longer than this is taken to be endless. */
export const MAX_MOVES = 20_000;
const MAX_PAUSE_MS = 3000;
const UNDO_CHANCE = 0.1;

/** Returns the value of a result, or throws if it is a refusal. */
export function accepted<Value>(result: Result<Value, unknown>, what = "It"): Value {
  if (!result.ok) throw new Error(`${what} was refused: ${JSON.stringify(result.error)}`);
  return result.value;
}

export function startTestMatch(rules: Rules, { options, seats }: TestSetup, label: string, bot?: Player["bot"]) {
  const players = seatsUpTo(seats).map(() => ({ name: "", ...(bot && { bot }) }));
  return accepted(Match.start(rules, { game: "trial", options, players, seed: seedFromText(label) })).prepare();
}

function advance(match: Match, fixtures: Fixtures, chance: Chance): void {
  const { deadline } = match;
  const seat = chance.pick(match.waitingFor);
  const at = match.elapsed + chance.below(MAX_PAUSE_MS);
  const inTime = !deadline || at <= deadline.dueAt;
  if (inTime && match.canUndo(seat) && chance.happens(UNDO_CHANCE)) {
    accepted(match.undo(seat, at), "An undo");
    return;
  }
  const move = inTime ? fixtures.legalMove(match.state, seat, chance) : undefined;
  if (move !== undefined) accepted(match.play(seat, move, at), JSON.stringify(move));
  else if (deadline) accepted(match.play(deadline.seat, deadline.move, deadline.dueAt), "The deadline's move");
  else throw new Error(`Seat ${seat} has no move, and no deadline is running`);
}

/** Plays to the end, and yields the match at every position on the way, the first and the last included. */
export function* randomPlay(match: Match, fixtures: Fixtures): Generator<Match> {
  const chance = new Chance(streamOf(match.record.seed, "random play"));
  yield match;
  while (!match.outcome) {
    if (match.length >= MAX_MOVES) throw new Error(`The match is not over after ${MAX_MOVES} moves`);
    advance(match, fixtures, chance);
    yield match;
  }
}

/** Starts a match from one seed after another, and returns the first that `prepare` accepts. It may play moves. */
export function findMatch(rules: Rules, setup: Setup, prepare: (match: Match) => boolean = () => true): Match {
  for (let attempt = 0; ; attempt++) {
    const match = accepted(Match.start(rules, { ...setup, seed: seedFromText(String(attempt)) }));
    if (prepare(match)) return match;
  }
}
