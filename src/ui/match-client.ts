// `MatchClient`: the one interface through which a game's screens read a match and act on it, whether the match is
// local, online or a replay.

import type { GameTypes, MatchResult, Refusal, Seat, Viewer } from "../kernel/game.ts";
import type { Cell } from "../kernel/grid.ts";
import type { HistoryLine } from "../kernel/narrator.ts";
import type { Player } from "../kernel/player.ts";
import type { LogLine } from "../kernel/position.ts";

/** A snapshot of a match as one screen may see it, with the actions on it. Each change brings a new snapshot. */
export interface MatchClientState<G extends GameTypes = GameTypes> {
  /** The id of the match's record. */
  readonly matchId?: string;
  readonly options: G["options"];
  readonly players: readonly Player[];
  /** The seats of people for whom a bot is playing. */
  readonly standInSeats?: readonly Seat[];
  /** The seats played from this screen: none for someone who only watches. */
  readonly mySeats: readonly Seat[];
  /** The viewer for whom `view` and `log` are filtered. */
  readonly viewer: Viewer;
  readonly view: G["view"];
  readonly log: readonly LogLine<G>[];
  /** Changes when the view jumps instead of following a move, as in a replay. Nothing is then animated. */
  readonly jumps: number;
  readonly waitingFor: readonly Seat[];
  /** The seat that the person at this screen may move for now. */
  readonly acting: Seat | undefined;
  readonly canUndo: boolean;
  readonly paused: boolean;
  /** `dueAt` is on the clock of `now`. */
  readonly deadline: { readonly dueAt: number; readonly afterMs: number } | undefined;
  readonly result: MatchResult | undefined;
  /** Playing time in milliseconds. It stands still during a pause. */
  now(): number;
  send(seat: Seat, move: G["move"]): Promise<Refusal | undefined>;
  undo(): void;
  /** Marks the match as played with a hint. Undefined where no hint is allowed, as online. */
  readonly takeHint?: () => void;
  /** True while a hint or a marked undo would cost the match its rank. */
  readonly ranked?: boolean;
  /** Advances the clock until a person is to move. Defined only in a local match, while only bots are to move. */
  readonly skip?: () => void;
  /** Other devices play by this clock too, so time that this one loses must be made up. */
  readonly sharedClock?: boolean;
  /** Shows a cell to the players at other screens, where there are any. */
  readonly point?: (cell: Cell) => void;
  /** The cell that someone has just pointed at. */
  readonly pointed?: { readonly seat: Seat; readonly cell: Cell };
}

/** The snapshot, with names and narration in the reader's language. */
export interface MatchClient<G extends GameTypes = GameTypes> extends MatchClientState<G> {
  /** What to call each seat, in the reader's language. */
  readonly names: readonly string[];
  /** The seat that `names` calls "You", if any. */
  readonly you: Seat | undefined;
  narrate(event: G["event"]): readonly HistoryLine[];
}

export function eventsOf<G extends GameTypes>({ log }: MatchClientState<G>): G["event"][] {
  return log.flatMap((line) => line.events);
}

export function historyOf<G extends GameTypes>(client: MatchClient<G>): HistoryLine[] {
  return eventsOf(client).flatMap((event) => client.narrate(event));
}
