import type { Seat } from "../../../kernel/game.ts";
import type { Stream } from "../../../kernel/random.ts";
import { fold } from "./letters.ts";
import { type Options, pointsOf, SEATS } from "./options.ts";
import type { Tray } from "./tray.ts";

export interface Turn {
  readonly seat: Seat;
  readonly tray: Tray;
  /** Words are kept with their accents. */
  readonly found: readonly string[];
  /** Set when the turn ends. */
  readonly missed?: readonly string[];
}

/** A tray is rolled only as its turn starts, so the turns hold no secret. */
export interface View {
  readonly options: Options;
  readonly turns: readonly Turn[];
}

export interface State extends View {
  readonly rolls: Stream;
}

/** `turn` counts from 1. */
export type WordsEvent = { readonly seat: Seat; readonly turn: number } & (
  | { readonly type: "rolled"; readonly tray: Tray; readonly reveals: true }
  | { readonly type: "found"; readonly word: string }
  | { readonly type: "ended"; readonly found: readonly string[]; readonly missed: readonly string[] }
);

export function runningTurn({ turns }: View): Turn | undefined {
  const last = turns.at(-1);
  return last?.missed ? undefined : last;
}

/** Who is playing, or is about to. */
export function seatToPlay(view: View): Seat {
  return runningTurn(view)?.seat ?? view.turns.length % SEATS;
}

export function wordsOf({ turns }: View, seat: Seat): string[] {
  return turns.flatMap((turn) => (turn.seat === seat ? turn.found : []));
}

export function hasScored(view: View, seat: Seat, word: string): boolean {
  return wordsOf(view, seat).map(fold).includes(fold(word));
}

export function totalOf(options: Options, words: readonly string[]): number {
  return words.reduce((total, word) => total + pointsOf(options, word), 0);
}

export function scoreOf(view: View, seat: Seat): number {
  return totalOf(view.options, wordsOf(view, seat));
}
