// The state, view and events of a Hidden Words match, and functions that read rounds, words and scores from them.

import { type Seat, seatsUpTo, type Viewer } from "../../../kernel/game.ts";
import type { Stream } from "../../../kernel/random.ts";
import { foldFor } from "./letters.ts";
import { isDuelInTurns, type Options, pointsOf } from "./options.ts";
import type { Tray } from "./tray.ts";

/** One seat's play on one tray. A round is all the turns on a tray: one, or in a duel one for each seat. */
export interface Turn {
  readonly seat: Seat;
  /** In a view of a duel in turns, it is empty while the viewer may not see the board. */
  readonly tray: Tray;
  /** The words found, with their accents. */
  readonly found: readonly string[];
  /** The best words that were not found. Undefined until the turn is over. */
  readonly missed?: readonly string[];
  /** Those of `found` that others found too, once the round is over. */
  readonly cancelled?: readonly string[];
  /** In a view, how many words are left out of `found` until the round is over. */
  readonly hidden?: number;
}

export interface View {
  readonly options: Options;
  readonly seats: number;
  /** The seats that have asked for the next roll of a duel or, in turns, have started their turn of this round. */
  readonly ready: readonly Seat[];
  /** The seats that have given up a duel. Each later round has an empty, finished turn for them. */
  readonly gaveUp?: readonly Seat[];
  readonly turns: readonly Turn[];
}

export interface State extends View {
  readonly rolls: Stream;
  /** The seat for which the referee is about to roll. It is set when the only seat that was not ready gives up. */
  readonly rollsFor?: Seat;
}

/** `turn` is the round, counted from 1. */
export type WordsEvent = { readonly seat: Seat; readonly turn: number } & (
  | { readonly type: "ready" | "started" | "done" | "gave-up" }
  | { readonly type: "rolled"; readonly tray: Tray; readonly reveals: true; readonly seenBy?: readonly Seat[] }
  | { readonly type: "found"; readonly word: string; readonly seenBy?: readonly Seat[] }
  | ({ readonly type: "ended"; readonly missed: readonly string[] } & Pick<Turn, "found" | "cancelled">)
);

export function roundsOf({ options, seats, turns }: View): Turn[][] {
  const size = options.mode === "duel" ? seats : 1;
  return Array.from({ length: turns.length / size }, (_, round) => turns.slice(round * size, (round + 1) * size));
}

/** Returns the rounds whose board this view shows. Only the running round of a duel in turns can be left out. */
export function visibleRounds(view: View): Turn[][] {
  return roundsOf(view).filter(([turn]) => turn?.tray.length);
}

/** Whether this is a turn of a duel in turns that its seat has yet to start. */
export function isYetToStart({ options, ready }: View, { seat, missed }: Turn): boolean {
  return isDuelInTurns(options) && !missed && !ready.includes(seat);
}

/** Returns the running turn of this seat, or of any seat if none is given. */
export function runningTurn(view: View, seat?: Seat): Turn | undefined {
  return view.turns.find(
    (turn) => !turn.missed && !isYetToStart(view, turn) && (seat === undefined || turn.seat === seat),
  );
}

/** Returns the turns of the running round. The list is empty between rounds, but not between two turns of a round. */
export function runningRound(view: View): Turn[] {
  const round = roundsOf(view).at(-1) ?? [];
  return round.some((turn) => !turn.missed) ? round : [];
}

/** Returns the number, from 1, of the running round, or between rounds of the next. */
export function roundNumber(view: View): number {
  return roundsOf(view).length + (runningRound(view).length > 0 ? 0 : 1);
}

/**
 * Returns the seats that have yet to finish this round of a duel in turns, in order of play. Each round reverses the
 * order, so that its last player can go straight on to the next round, which saves a wait.
 */
function queueOf(view: View): Seat[] {
  const round = runningRound(view);
  const seats = seatsUpTo(view.seats).filter((seat) => !round[seat]?.missed && !view.gaveUp?.includes(seat));
  return roundNumber(view) % 2 === 1 ? seats : seats.toReversed();
}

/** Returns the seats that are playing, or have yet to ask for the roll. */
export function seatsToPlay(view: View): Seat[] {
  if (isDuelInTurns(view.options)) return queueOf(view).slice(0, 1);
  if (runningTurn(view)) return view.turns.flatMap((turn) => (turn.missed ? [] : [turn.seat]));
  if (view.options.mode !== "duel") return [view.turns.length % view.seats];
  return seatsUpTo(view.seats).filter((seat) => !view.ready.includes(seat) && !view.gaveUp?.includes(seat));
}

/**
 * Returns what a viewer may see. During a duel's round, only its finder sees a word, and nobody sees the words missed.
 * In turns, only the seats that have started see the board. A spectator does not, since a player could be watching.
 */
export function viewOf(state: State, viewer: Viewer): View {
  const { options, seats, ready, gaveUp } = state;
  const secret = options.mode === "duel" && viewer !== "all" ? runningRound(state) : [];
  const seesBoard = !isDuelInTurns(options) || ready.some((seat) => seat === viewer);
  const turns = state.turns.map((turn): Turn => {
    if (!secret.includes(turn)) return turn;
    const { seat, tray, found, missed } = turn;
    const words = seat === viewer ? { found } : { found: [], hidden: found.length };
    return { seat, tray: seesBoard ? tray : [], ...words, ...(missed && { missed: [] }) };
  });
  return { options, seats, ready, ...(gaveUp && { gaveUp }), turns };
}

export interface PlayedBoard {
  readonly tray: Tray;
  readonly found: readonly string[];
  /** The words scored on earlier boards, which cannot score on this one. */
  readonly spent?: readonly string[];
}

/** Each finished board that this seat played. */
export function boardsOf(view: View, seat: Seat): PlayedBoard[] {
  const running = runningRound(view);
  return view.turns
    .filter((turn) => turn.seat === seat && !running.includes(turn))
    .map(({ tray, found }, index, turns) => ({ tray, found, spent: turns.slice(0, index).flatMap(scoringWordsOf) }));
}

/** The words found in a turn, without those that were cancelled. */
export function scoringWordsOf({ found, cancelled = [] }: Pick<Turn, "found" | "cancelled">): string[] {
  return found.filter((word) => !cancelled.includes(word));
}

export function wordsOf({ turns }: View, seat: Seat): string[] {
  return turns.flatMap((turn) => (turn.seat === seat ? scoringWordsOf(turn) : []));
}

export function hasScored(view: View, seat: Seat, word: string): boolean {
  const lettersOf = foldFor(view.options);
  return wordsOf(view, seat).map(lettersOf).includes(lettersOf(word));
}

export function totalOf(options: Options, words: readonly string[]): number {
  return words.reduce((total, word) => total + pointsOf(options, word), 0);
}

export function scoreOf(view: View, seat: Seat): number {
  return totalOf(view.options, wordsOf(view, seat));
}
