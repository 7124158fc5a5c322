// A ladder is a game's list of steps, from easy to hard. This file has its types, and works out a player's stars from
// their finished matches. Nothing else is stored, so progress travels in backups.

import type { GameTypes, MatchResult, Stats } from "../kernel/game.ts";
import { endedEarly } from "../kernel/outcome.ts";
import type { Player } from "../kernel/player.ts";
import type { Mark } from "../kernel/record.ts";
import { must } from "../kernel/result.ts";
import { type Translate, uncheckedKey } from "../kernel/translate.ts";
import type { SeatKind } from "./mode.ts";

/** What a star asks of the player's seat. The text `goals.<stat>`, or `goals.<text>`, puts a bound on one of the `stats` into words. */
export type Goal =
  | "win"
  | { readonly stat: string; readonly atLeast: number }
  | { readonly stat: string; readonly atMost: number; readonly text?: string };

export const MAX_STARS = 3;

export function formatGoal(goal: Goal, t: Translate): string {
  if (goal === "win") return t("ui.stars.win");
  if ("atLeast" in goal) return t(uncheckedKey(`goals.${goal.stat}`), { count: goal.atLeast });
  return t(uncheckedKey(`goals.${goal.text ?? goal.stat}`), { count: goal.atMost });
}

/** Saved matches are tied to a step by its options and seats, so those must never change once released. */
export interface LadderStep<G extends GameTypes = GameTypes> {
  /** The texts `steps.<id>.name` and `steps.<id>.about` name the step, and say what it brings in. */
  readonly id: string;
  /** Every option with its value, but for those that follow the reader's language. */
  readonly options: Partial<G["options"]>;
  /** The player has the first seat, and bots have the others. */
  readonly seats: readonly ["person", ...SeatKind[]];
  /** One goal for each star. A star also needs the goals before it, and the first star opens the next step. */
  readonly goals: readonly [Goal, Goal, Goal];
  /** Prepared deals, for a step where a random one could be unfair. An attempt picks one, and hashes it into its seed. */
  readonly deals?: readonly string[];
  /** The id of the lesson that a newcomer gets before this step. */
  readonly lesson?: string;
  /** Whether a match with other options is still an attempt at this step. It then earns one star at most. */
  acceptsOptions?(options: Partial<G["options"]>): boolean;
}

/** A step's texts in the reader's language: its name, what it brings in, and what each star asks for. */
export function formatStep({ id, goals }: LadderStep, t: Translate): { name: string; about: string; goals: string[] } {
  return {
    name: t(uncheckedKey(`steps.${id}.name`)),
    about: t(uncheckedKey(`steps.${id}.about`)),
    goals: goals.map((goal) => formatGoal(goal, t)),
  };
}

export interface Ladder<G extends GameTypes = GameTypes> {
  readonly steps: readonly LadderStep<G>[];
  /** The options that a match may have as it likes, such as its dictionary. */
  readonly freeOptions?: readonly string[];
  /** Whether a match loaded from a file counts. By default it does not, or watching a friend's match would skip steps. */
  readonly countsFiles?: boolean;
  /** The game's own page that shows the ladder, such as a map. Without it, the site lists the steps. */
  readonly page?: string;
}

/** What the ladder needs to know of a match. A saved match's summary has all of it. */
export interface LadderMatch {
  readonly options: GameTypes["options"];
  readonly players: readonly Player[];
  readonly marks: readonly Mark[];
  readonly result?: MatchResult | undefined;
}

function hasOptionsOf(
  step: LadderStep,
  { freeOptions = [] }: Ladder,
  { options }: Pick<LadderMatch, "options">,
): boolean {
  // An option that is absent is off.
  const textOf = (value: unknown): string => JSON.stringify(value ?? false);
  return Object.keys({ ...options, ...step.options }).every(
    (name) => freeOptions.includes(name) || textOf(options[name]) === textOf(step.options[name]),
  );
}

/** Returns the step that a match is an attempt at, if any. */
export function stepOf(ladder: Ladder, match: Omit<LadderMatch, "result">): LadderStep | undefined {
  if (match.marks.includes("loaded") && !ladder.countsFiles) return undefined;
  const seats = match.players.map(({ bot }) => bot ?? "person").join();
  return ladder.steps.find(
    (step) =>
      step.seats.join() === seats && (hasOptionsOf(step, ladder, match) || step.acceptsOptions?.(match.options)),
  );
}

function meetsGoal(goal: Goal, { outcome, stats }: MatchResult): boolean {
  if (goal === "win") return outcome.winners.includes(0);
  const value = stats[goal.stat]?.[0];
  return value !== undefined && ("atLeast" in goal ? value >= goal.atLeast : value <= goal.atMost);
}

/**
 * Returns the goal that an unfinished match is being played for: the first that it has not reached. Where the goals are a
 * win and limits to win within, it is the tightest limit that the match has not yet exceeded.
 */
export function goalInPlay(goals: readonly Goal[], stats: Stats): Goal {
  const isMet = (goal: Goal): boolean => meetsGoal(goal, { outcome: { winners: [] }, stats });
  const limit =
    goals[0] === "win" ? goals.findLast((goal) => goal !== "win" && "atMost" in goal && isMet(goal)) : undefined;
  return limit ?? goals.find((goal) => !isMet(goal)) ?? must(goals.at(-1));
}

/** A match with a mark, such as a hint, or with easier options, earns one star at most. */
export function starLimitOf(ladder: Ladder, step: LadderStep, match: LadderMatch): number {
  return match.marks.length === 0 && hasOptionsOf(step, ladder, match) ? MAX_STARS : 1;
}

/** The stars that an attempt at `step` earned. */
export function starsOf(ladder: Ladder, step: LadderStep, match: LadderMatch): number {
  const { result } = match;
  if (!result || (endedEarly(result.outcome) && !result.outcome.winners.includes(0))) return 0;
  const missed = step.goals.findIndex((goal) => !meetsGoal(goal, result));
  return Math.min(missed < 0 ? MAX_STARS : missed, starLimitOf(ladder, step, match));
}

export interface LadderProgress {
  /** The most stars earned at each step. */
  readonly stars: readonly number[];
  /** The index of the furthest step that is open. It is the number of steps once the last is passed. */
  readonly reached: number;
  /** The index of the step to play next: the furthest, or once all are passed, the first with the fewest stars. */
  readonly next: number;
}

/** `matches` are one game's. The furthest star decides what is open, so deleting earlier matches locks nothing. */
export function progressOf(ladder: Ladder, matches: readonly LadderMatch[]): LadderProgress {
  const best = new Map<LadderStep, number>();
  for (const match of matches) {
    const step = match.result && stepOf(ladder, match);
    if (step) best.set(step, Math.max(best.get(step) ?? 0, starsOf(ladder, step, match)));
  }
  const stars = ladder.steps.map((step) => best.get(step) ?? 0);
  const reached = stars.findLastIndex((count) => count > 0) + 1;
  const next = reached < stars.length ? reached : stars.indexOf(Math.min(...stars));
  return { stars, reached, next };
}

/** The stars earned on a whole ladder, and how many it has. */
export function countStars({ stars }: LadderProgress): { earned: number; total: number } {
  return { earned: stars.reduce((sum, count) => sum + count), total: MAX_STARS * stars.length };
}
