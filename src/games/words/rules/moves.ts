// Plays the moves of Hidden Words (roll the dice, submit a word, end the turn), and takes out a player who gives up.

import { type Refusal, type Seat, type Step, seatsUpTo } from "../../../kernel/game.ts";
import { Chance } from "../../../kernel/random.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { rollAfter } from "./dice.ts";
import { foldFor } from "./letters.ts";
import { cancels, isDuelInTurns } from "./options.ts";
import type { Move, Stamp } from "./schemas.ts";
import {
  hasScored,
  roundNumber,
  roundsOf,
  runningRound,
  runningTurn,
  type State,
  seatsToPlay,
  type Turn,
  type WordsEvent,
} from "./state.ts";
import { type Tray, trace } from "./tray.ts";
import type { Words } from "./types.ts";

type PlayResult = Result<Step<Words>, Refusal>;

function withTurn(state: State, turn: Turn, changes: Partial<Turn>): State {
  return { ...state, turns: state.turns.map((other) => (other === turn ? { ...turn, ...changes } : other)) };
}

/** Starts a seat's turn of a duel in turns. Only that seat is shown the board, since others have yet to play it. */
function startTurn(state: State, seat: Seat, tray: Tray): Step<Words> {
  const turn = roundNumber(state);
  return {
    state: { ...state, ready: [...state.ready, seat] },
    events: [
      { type: "started", seat, turn },
      { type: "rolled", seat, turn, tray, reveals: true, seenBy: [seat] },
    ],
  };
}

/** Rolls the dice for the next round. In a duel that is not in turns, that waits until every player has asked. */
function startRound(state: State, seat: Seat, stamp: Stamp | undefined): PlayResult {
  const { options } = state;
  const turn = roundsOf(state).length + 1;
  if (seatsToPlay(state).length > 1) {
    return ok({ state: { ...state, ready: [...state.ready, seat] }, events: [{ type: "ready", seat, turn }] });
  }
  const rerolls = stamp && "rerolls" in stamp ? stamp.rerolls : undefined;
  if (options.rich !== (rerolls !== undefined)) return fail({ code: "bad-stamp" });
  const chance = new Chance(state.rolls);
  const tray = rollAfter(rerolls ?? 0, options, chance);
  const players = options.mode === "duel" ? seatsUpTo(state.seats) : [seat];
  const turnOf = (player: Seat): Turn => ({
    seat: player,
    tray,
    found: [],
    ...(state.gaveUp?.includes(player) && { missed: [] }),
  });
  const turns = [...state.turns, ...players.map(turnOf)];
  const { rollsFor: _, ...rest } = state;
  const rolled: State = { ...rest, ready: [], turns, rolls: chance.stream };
  if (isDuelInTurns(options)) return ok(startTurn(rolled, seat, tray));
  return ok({ state: rolled, events: [{ type: "rolled", seat, turn, tray, reveals: true }] });
}

/** Plays `start`. In a duel in turns, only a round's first player rolls, and the others get the same board. */
function start(state: State, seat: Seat, stamp: Stamp | undefined): PlayResult {
  if (runningTurn(state, seat)) return fail({ code: "already-rolled" });
  const turn = runningRound(state)[seat];
  if (!turn) return startRound(state, seat, stamp);
  return stamp ? fail({ code: "bad-stamp" }) : ok(startTurn(state, seat, turn.tray));
}

function scoreWord(state: State, turn: Turn, typed: string, stamp: Stamp | undefined): PlayResult {
  const lettersOf = foldFor(state.options);
  const letters = lettersOf(typed);
  const word = typed.toUpperCase();
  const { minLength, mode } = state.options;
  if (letters.length < minLength) return fail({ code: "too-short", word, min: minLength });
  if (!trace(turn.tray, letters)) return fail({ code: "not-on-tray", word });
  if (!stamp || !("spelling" in stamp)) return fail({ code: "bad-stamp" });
  const { spelling } = stamp;
  if (spelling === null) return fail({ code: "not-a-word", word });
  if (lettersOf(spelling) !== letters) return fail({ code: "bad-stamp" });
  if (hasScored(state, turn.seat, letters)) return fail({ code: "already-scored", word });
  const secrecy = mode === "duel" && { seenBy: [turn.seat] };
  return ok({
    state: withTurn(state, turn, { found: [...turn.found, spelling] }),
    events: [{ type: "found", seat: turn.seat, turn: roundsOf(state).length, word: spelling, ...secrecy }],
  });
}

function cancelShared(state: State): State {
  const round = roundsOf(state).at(-1) ?? [];
  const lettersOf = foldFor(state.options);
  const cancelled = round.map((turn) => {
    const theirs = new Set(round.flatMap((other) => (other === turn ? [] : other.found.map(lettersOf))));
    return { ...turn, cancelled: turn.found.filter((word) => theirs.has(lettersOf(word))) };
  });
  return { ...state, turns: [...state.turns.slice(0, -round.length), ...cancelled] };
}

function closeRound(ended: State): Step<Words> {
  const state: State = { ...(cancels(ended.options) ? cancelShared(ended) : ended), ready: [] };
  const rounds = roundsOf(state);
  const played = (rounds.at(-1) ?? []).filter(({ seat }) => !state.gaveUp?.includes(seat));
  const events = played.map(
    ({ seat, found, missed = [], cancelled }): WordsEvent => ({
      type: "ended",
      seat,
      turn: rounds.length,
      found,
      missed,
      ...(cancelled && { cancelled }),
    }),
  );
  return { state, events };
}

function endTurn(state: State, turn: Turn, stamp: Stamp | undefined): PlayResult {
  if (!stamp || !("missed" in stamp)) return fail({ code: "bad-stamp" });
  const { missed } = stamp;
  if (!missed.every((word) => trace(turn.tray, foldFor(state.options)(word)))) return fail({ code: "bad-stamp" });
  const ended = withTurn(state, turn, { missed });
  if (runningRound(ended).length === 0) return ok(closeRound(ended));
  return ok({ state: ended, events: [{ type: "done", seat: turn.seat, turn: roundsOf(state).length }] });
}

export function play(state: State, seat: Seat, move: Move, stamp?: Stamp): PlayResult {
  if (move.type === "start") return start(state, seat, stamp);
  const turn = runningTurn(state, seat);
  if (!turn) return fail({ code: "not-rolled" });
  return move.type === "word" ? scoreWord(state, turn, move.word, stamp) : endTurn(state, turn, stamp);
}

/** Takes a seat out of a duel. Its turn of the running round, started or not, ends with the words that it has. */
export function eliminate(state: State, seat: Seat): Step<Words> {
  const without: State = {
    ...state,
    gaveUp: [...(state.gaveUp ?? []), seat],
    ready: state.ready.filter((other) => other !== seat),
  };
  const gaveUp: WordsEvent = { type: "gave-up", seat, turn: roundNumber(state) };
  const turn = runningRound(state)[seat];
  if (turn && !turn.missed) {
    const ended = withTurn(without, turn, { missed: [] });
    const step = runningRound(ended).length > 0 ? { state: ended, events: [] } : closeRound(ended);
    return { state: step.state, events: [gaveUp, ...step.events] };
  }
  if (seatsToPlay(without).length > 0) return { state: without, events: [gaveUp] };
  // Only a move can roll the dice, since a roll may need a stamp. So the last seat's request is played again.
  return { state: { ...without, ready: without.ready.slice(0, -1), rollsFor: without.ready.at(-1) }, events: [gaveUp] };
}
