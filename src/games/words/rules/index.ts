import { type Deadline, type Outcome, type Rules, type Stats, seatsUpTo } from "../../../kernel/game.ts";
import { streamOf } from "../../../kernel/random.ts";
import { fold } from "./letters.ts";
import { loadLexicon } from "./lexicon.ts";
import { type Move, moveSchema, play } from "./moves.ts";
import { checkOptions, type Options, optionsSchema, SEATS } from "./options.ts";
import { type Stamp, stamperOf, stampSchema } from "./stamps.ts";
import { runningTurn, type State, scoreOf, seatToPlay, totalOf, type View, type WordsEvent, wordsOf } from "./turns.ts";

export interface Words {
  readonly options: Options;
  readonly state: State;
  readonly move: Move;
  readonly stamp: Stamp;
  readonly view: View;
  readonly event: WordsEvent;
}

const seats = seatsUpTo(SEATS);

function deadline(state: State): Deadline<Move> | undefined {
  const turn = runningTurn(state);
  const afterMs = state.options.seconds * 1000;
  return turn && { key: `turn ${state.turns.length}`, afterMs, seat: turn.seat, move: { type: "end" } };
}

function outcome(state: State): Outcome | undefined {
  if (state.turns.length < state.options.turns || runningTurn(state)) return undefined;
  const best = Math.max(...seats.map((seat) => scoreOf(state, seat)));
  const winners = seats.filter((seat) => scoreOf(state, seat) === best);
  return winners.length === 1 ? { winners, reason: "most-points" } : { winners: [], draw: true, reason: "same-points" };
}

function stats(state: State): Stats {
  const { options, turns } = state;
  return {
    points: seats.map((seat) => scoreOf(state, seat)),
    words: seats.map((seat) => wordsOf(state, seat).length),
    longest: seats.map((seat) => Math.max(0, ...wordsOf(state, seat).map((word) => fold(word).length))),
    bestTurn: seats.map((seat) =>
      Math.max(0, ...turns.filter((turn) => turn.seat === seat).map((turn) => totalOf(options, turn.found))),
    ),
  };
}

const rules: Rules<Words> = {
  version: 1,
  options: optionsSchema,
  move: moveSchema,
  stamps: { schema: stampSchema, load: async ({ language }) => stamperOf(await loadLexicon(language)) },
  seats: () => ({ min: SEATS, max: SEATS }),
  checkOptions,
  start: (options, _seats, seed) => ({ options, turns: [], rolls: streamOf(seed, "dice") }),
  play,
  view: ({ options, turns }) => ({ options, turns }),
  waitingFor: (state) => [seatToPlay(state)],
  deadline,
  outcome,
  stats,
  scoring: ({ language, turns, seconds, points }) => ({ mode: { language, turns, seconds, points }, stat: "points" }),
};

export default rules;
