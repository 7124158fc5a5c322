// The types of an event's rounds that the games, the server and the site all use.

/** In a race, everyone plays the same deal alone. In an arena, people are paired for two-player matches until time is up. */
export const ROUND_KINDS = ["race", "arena"] as const;
export type RoundKind = (typeof ROUND_KINDS)[number];

/** The higher `score` leads a race. Between equal scores, the lower `cost` does, such as the shots that the score took. */
export interface RaceScore {
  readonly score: number;
  readonly cost: number;
}

/** Sorts the better score first. With no score the cost is ignored, so that not trying never beats trying. */
export function compareRaceScores(a: RaceScore, b: RaceScore): number {
  return b.score - a.score || (a.score === 0 ? 0 : a.cost - b.cost);
}

export interface RaceSummary {
  /** What all the players were dealt, for the game's screen `Deal`. */
  readonly deal?: unknown;
  /** Sentences about the race: the key of one of the game's texts, and its params. */
  readonly lines: readonly { readonly key: string; readonly params: Readonly<Record<string, number>> }[];
}

/** Something worth telling the room after a round. */
export interface Highlight {
  /** The key of one of the game's texts. */
  readonly label: string;
  /** Each is a word or a number, with the numbers of those who get the credit for it. */
  readonly items: readonly { readonly value: string | number; readonly by: readonly number[] }[];
}
