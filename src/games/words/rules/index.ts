// The rules of Hidden Words, in which players find words along neighbouring letter dice, as the referee sees them.

import {
  type Deadline,
  type Outcome,
  type ReadFile,
  type Rules,
  type Scoring,
  type Stats,
  seatsUpTo,
} from "../../../kernel/game.ts";
import { streamOf } from "../../../kernel/random.ts";
import { fold } from "./letters.ts";
import { eliminate, play } from "./moves.ts";
import {
  cancels,
  checkOptions,
  isDuelInTurns,
  isTimed,
  MIN_LETTERS,
  type Options,
  optionsSchema,
  roundCount,
  SEATS,
} from "./options.ts";
import { type Move, moveSchema, stampSchema } from "./schemas.ts";
import { searchRounds, stamperOf } from "./stamps.ts";
import {
  roundsOf,
  runningRound,
  runningTurn,
  type State,
  scoreOf,
  scoringWordsOf,
  seatsToPlay,
  totalOf,
  viewOf,
  wordsOf,
} from "./state.ts";
import type { Words } from "./types.ts";
import { loadVocabulary, type Vocabulary } from "./vocabulary.ts";

export type { Words };

/**
 * The move that the referee plays when time runs out. In a duel, the same deadline ends each running turn in order. In
 * turns, there is no deadline between two turns, so each gets a clock of its own under the same key.
 */
function deadline(state: State): Deadline<Move> | undefined {
  if (state.rollsFor !== undefined) return { key: "roll", afterMs: 0, seat: state.rollsFor, move: { type: "start" } };
  const turn = isTimed(state.options) ? runningTurn(state) : undefined;
  const afterMs = state.options.seconds * 1000;
  return turn && { key: `turn ${state.turns.length}`, afterMs, seat: turn.seat, move: { type: "end" } };
}

function pointsBySeat(state: State): number[] {
  return seatsUpTo(state.seats).map((seat) => scoreOf(state, seat));
}

function outcome(state: State): Outcome | undefined {
  if (runningRound(state).length > 0 || roundsOf(state).length < roundCount(state.options)) return undefined;
  if (state.options.mode === "solo") return { winners: [], reason: "all-played" };
  const seats = seatsUpTo(state.seats).filter((seat) => !state.gaveUp?.includes(seat));
  const best = Math.max(...seats.map((seat) => scoreOf(state, seat)));
  const winners = seats.filter((seat) => scoreOf(state, seat) === best);
  if (winners.length === seats.length) return { winners: [], draw: true, reason: "same-points" };
  return { winners, reason: "most-points" };
}

function stats(state: State): Stats {
  const { options, turns } = state;
  const seats = seatsUpTo(state.seats);
  return {
    points: pointsBySeat(state),
    words: seats.map((seat) => wordsOf(state, seat).length),
    longest: seats.map((seat) => Math.max(0, ...wordsOf(state, seat).map((word) => fold(word).length))),
    bestTurn: seats.map((seat) =>
      Math.max(0, ...turns.filter((turn) => turn.seat === seat).map((turn) => totalOf(options, scoringWordsOf(turn)))),
    ),
  };
}

function scoring(options: Options, seats: number): Scoring {
  const { mode, language, turns, rounds, seconds, points, size, minLength, rich, vowels, dice, list } = options;
  return {
    stat: "points",
    mode: {
      ...(mode !== "match" && { mode }),
      language,
      ...(mode === "match" ? { turns } : { rounds }),
      ...(isTimed(options) ? { seconds } : { untimed: true }),
      points,
      ...(cancels(options) && { cancelAmong: seats }),
      ...(isDuelInTurns(options) && { inTurns: true }),
      ...(dice ? { ownDice: dice.length } : size !== 4 && { size }),
      ...(minLength !== MIN_LETTERS && { minLength }),
      ...(rich && { rich }),
      ...(vowels && { vowels }),
      ...(list !== undefined && { ownList: true }),
    },
  };
}

/** A player's own list or dice can take seconds to search in full, which a server cannot spare. */
function loadForStamps(options: Options, readFile?: ReadFile): Promise<Vocabulary> {
  return loadVocabulary(options, readFile, { isQuick: options.list !== undefined || options.dice !== undefined });
}

const rules: Rules<Words> = {
  version: 1,
  options: optionsSchema,
  move: moveSchema,
  independentMoves: true,
  stamps: {
    refusalCode: "not-a-word",
    schema: stampSchema,
    isUnstamped: ({ options }, move) => move.type === "start" && !options.rich,
    precompute: async (state) => searchRounds(state, await loadForStamps(state.options)),
    load: async (options, readFile, searched) => stamperOf(await loadForStamps(options, readFile), searched),
  },
  seats: ({ mode }) => SEATS[mode],
  files: ({ list }) => (list === undefined ? [] : [list]),
  browserOnly: ({ list }) => list !== undefined,
  optionsForDays: ({ mode }) => (mode === "duel" ? { inTurns: true } : {}),
  checkOptions,
  isSlowToStart: ({ list }) => list === undefined,
  start: (options, seats, seed) => ({ options, seats, ready: [], turns: [], rolls: streamOf(seed, "dice") }),
  play,
  view: viewOf,
  waitingFor: seatsToPlay,
  deadline,
  eliminate,
  outcome,
  rankingScores: pointsBySeat,
  stats,
  scoring,
};

export default rules;
