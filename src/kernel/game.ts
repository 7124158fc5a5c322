// The contract that every game's rules fill (`Rules`), and the types that it uses. It is the place to start reading.

import type { GenericSchema } from "valibot";
import type { Seed } from "./random.ts";
import type { Result } from "./result.ts";
import type { RefusalCode } from "./translate.ts";

/** Seats count from 0. */
export type Seat = number;

/** `"all"` sees every secret; the referee grants it only once a match is over. */
export type Viewer = Seat | "spectator" | "all";

/** Why something was refused: a code and its params. The text `refusal.<code>` puts it into words. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly [fact: string]: string | number;
}

export interface GameEvent {
  readonly type: string;
  /** The seats that may see it. Everyone may when this is absent. */
  readonly seenBy?: readonly Seat[];
  /** The event showed something that was hidden or not yet drawn, so its move cannot be undone. */
  readonly reveals?: boolean;
}

/** A team that loses, or a solo run that just ends, has no winner and is no draw. */
export interface Outcome {
  readonly winners: readonly Seat[];
  readonly draw?: boolean;
  /** Each seat's rank, from 1; equals share one. The referee adds it, unless the match is solo or cooperative. */
  readonly placings?: readonly number[];
  /** The seats that resigned, forfeited or were left to a stand-in. The referee adds it, if there are any. */
  readonly gaveUp?: readonly Seat[];
  /** The text `reason.<reason>` puts it into words. */
  readonly reason?: string;
}

/** A match's statistics, by name, each with one number per seat. The text `stats.<name>` labels it. */
export type Stats = Readonly<Record<string, readonly number[]>>;

export interface MatchResult {
  readonly outcome: Outcome;
  readonly stats: Stats;
}

/** The options that two scores must share to be compared. The text `mode.<name>` shows a number or `true`, and `mode.<name>.<value>` a string. */
export type ScoreCategory = Readonly<Record<string, string | number | boolean>>;

export interface Scoring {
  /** The category of the score. Each category has its own leaderboard. */
  readonly mode: ScoreCategory;
  /** Which of the `stats` is the score. The text `score.<stat>` puts it into words. */
  readonly stat: string;
  /** The score counts what a win took, so fewer is better, and a loser has none. */
  readonly toWin?: boolean;
}

/** A time limit. Its clock starts when `key` first appears, and `afterMs` later the referee plays `move` for `seat`. */
export interface Deadline<Move> {
  readonly key: string;
  readonly afterMs: number;
  readonly seat: Seat;
  readonly move: Move;
}

/** The types of one game, named together so that everything else takes a single parameter. */
export interface GameTypes {
  readonly options: Readonly<Record<string, unknown>>;
  readonly state: unknown;
  readonly move: unknown;
  readonly stamp: unknown;
  readonly view: unknown;
  readonly event: GameEvent;
}

export interface Step<G extends GameTypes> {
  readonly state: G["state"];
  readonly events: readonly G["event"][];
}

/** Returns the content of one of a player's own files, such as a word list, by its id. Only their browser has any, or the server for an event. */
export type ReadFile = (id: string) => Promise<string>;

/**
 * Rules cannot read a word list, so the referee looks each word up and stores the result with the move, as its `stamp`. A
 * record then replays without the list. A stamper does that look-up.
 */
export interface Stamper<G extends GameTypes = GameTypes> {
  stamp(state: G["state"], seat: Seat, move: G["move"]): G["stamp"] | undefined;
}

/** For a game in which each seat's time runs on by itself, and a move hands in a stretch of it. */
export interface RealTime<G extends GameTypes = GameTypes> {
  /** The playing time, in milliseconds, that this move plays up to. */
  reach(move: G["move"]): number;
  /** The move of a player who touches nothing until then, or for as much of it as the rules allow. */
  idle(state: G["state"], seat: Seat, untilMs: number): G["move"] | undefined;
}

/** A game as pure functions: no clock, page, network, text or `Math.random`, and no change to a state. */
export interface Rules<G extends GameTypes = GameTypes> {
  /** The latest version. It goes up with any change that would alter the replay of a released record. */
  readonly version: number;
  /**
   * The lowest version that plays these options, which may lack their defaults, as the latest does. A new record gets it,
   * so that a page of an earlier release can still open the record. @internal
   */
  versionFor?(options: Partial<G["options"]>): number;
  /** Gives every option its default, so `{}` is a valid input. */
  readonly options: GenericSchema<unknown, G["options"]>;
  readonly move: GenericSchema<unknown, G["move"]>;
  /** Everyone wins or loses together. */
  readonly cooperative?: boolean;
  /** A player may take back their moves, as far as the last one that revealed something. `"marked"` unranks the match. */
  readonly undoable?: boolean | "marked";
  readonly realTime?: RealTime<G>;
  /** A move means the same whatever was played just before it, so a client may send several without waiting. */
  readonly independentMoves?: boolean;
  readonly stamps?: {
    readonly schema: GenericSchema<unknown, G["stamp"]>;
    /** The refusal of a move that only its stamp makes illegal, such as a word that is not in the list. @internal */
    readonly refusalCode?: Refusal["code"];
    /** Whether a move has no stamp, and so can be played before `load` has finished. @internal */
    isUnstamped?(state: G["state"], move: G["move"]): boolean;
    /** Does, from a match's first state, the slow work that its stamps will need. It returns plain data. @internal */
    precompute?(state: G["state"]): Promise<unknown>;
    load(options: G["options"], readFile?: ReadFile, precomputed?: unknown): Promise<Stamper<G>>;
  };
  seats(options: G["options"]): { readonly min: number; readonly max: number };
  /** The ids of the player's own files that play needs. A replay needs none. */
  files?(options: G["options"]): readonly string[];
  /** Neither an ordinary online match nor the command `arena` takes these options: they need a file, or a person to bring the match to an end. */
  browserOnly?(options: G["options"]): boolean;
  /**
   * The options that a match with days per move needs, so that nobody has to be there at the same time as another.
   * @internal
   */
  optionsForDays?(options: G["options"]): Partial<G["options"]>;
  /** Refuses options that are each valid, but not together. */
  checkOptions?(options: G["options"]): Refusal | undefined;
  /** With these options, `start` or `stamps.precompute` is slow enough for a server to call it in a worker. @internal */
  isSlowToStart?(options: G["options"]): boolean;
  /** `version` is the record's, or if absent the latest. Rules that have several keep it in the state, and play by it. */
  start(options: G["options"], seats: number, seed: Seed, version?: number): G["state"];
  /** Called only for a seat that `waitingFor` names, or that `mayInterrupt`. */
  play(state: G["state"], seat: Seat, move: G["move"], stamp?: G["stamp"]): Result<Step<G>, Refusal>;
  /** Everything that this viewer may know, and nothing else. It is plain JSON, which nobody may change in place. */
  view(state: G["state"], viewer: Viewer): G["view"];
  waitingFor(state: G["state"]): readonly Seat[];
  /** This seat is not waited for, but has a move that it may play out of turn. */
  mayInterrupt?(state: G["state"], seat: Seat): boolean;
  /** Nobody has done anything yet, though time running on has put entries in the record. */
  isUntouched?(state: G["state"]): boolean;
  deadline?(state: G["state"]): Deadline<G["move"]> | undefined;
  /** Takes a seat that gave up out of a contest of three or more. Without this, giving up ends the match for all. */
  eliminate?(state: G["state"], seat: Seat): Step<G>;
  outcome(state: G["state"]): Outcome | undefined;
  /** What each seat is ranked by so far, the higher the better. Without this, all who did not win share a placing. */
  rankingScores?(state: G["state"]): readonly number[];
  stats(state: G["state"]): Stats;
  scoring(options: G["options"], seats: number): Scoring;
}

export function seatsUpTo(count: number): Seat[] {
  return Array.from({ length: count }, (_, seat) => seat);
}
