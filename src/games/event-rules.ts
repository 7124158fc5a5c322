// What a game brings to an event: its usual rounds, how a race of it is ranked and kept secret, and its highlights.

import type { GameTypes, ReadFile, Refusal } from "../kernel/game.ts";
import type { MatchRecord } from "../kernel/record.ts";
import type { Result } from "../kernel/result.ts";
import type { Highlight, RaceScore, RaceSummary, RoundKind } from "../kernel/round.ts";

/** One of the `stats`, whose best value in a round is a highlight. The text `event.best.<stat>` labels it. */
export interface HighlightStat {
  readonly stat: string;
  /** Only a match that was won counts, since the stat means little in one that has barely begun. */
  readonly winnersOnly?: boolean;
  readonly lowerIsBetter?: boolean;
}

/** The texts `event.goal` and `event.score` explain a race and format its score. `event.preset.name` and `.about` present the preset. */
export interface EventRules<G extends GameTypes = GameTypes> {
  /** What a new round of each kind starts with in the host's editor. */
  readonly rounds: Readonly<Partial<Record<RoundKind, { options: Partial<G["options"]>; minutes: number }>>>;
  /** The rounds of the game's ready-made event, if it has one. */
  readonly preset?: readonly RoundKind[];
  /** How far the player of a race has got. It is stored with each move, and so must be quick. */
  raceScore(state: G["state"]): RaceScore;
  readonly highlightStats: readonly HighlightStat[];
  /** For a game that tells a player the answers: takes them out of what a player sees while a race is on. */
  readonly withoutAnswers?: { view(view: G["view"]): G["view"]; event(event: G["event"]): G["event"] };
  /** What the big screen may show of a race under way, which must give no answer away. */
  summariseRace?(records: readonly MatchRecord[], readFile: ReadFile): Promise<RaceSummary>;
  /** The highlights of a race that has ended. A highlight's `by` counts in `records`. */
  raceHighlights?(records: readonly MatchRecord[], readFile: ReadFile): Promise<Highlight[]>;
  /**
   * For a game whose options can name a player's own file. The host's browser sends it as plain text, and the server packs
   * it again, since packed content is searched on trust.
   */
  readonly files?: { toText(content: string): string; fromText(text: string): Promise<Result<string, Refusal>> };
}
