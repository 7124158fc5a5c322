import type { Rating } from "./glicko.ts";

/** A player's rating in one game, as it stood after their latest rated match. */
export interface RatingRow extends Rating {
  player: string;
  game: string;
  /** How many rated matches they have played. */
  matches: number;
  /** This and the following columns describe the latest, which may since have expired. */
  time: number;
  match: string;
  change: number;
}

declare module "../db/schema.ts" {
  interface Tables {
    ratings: RatingRow;
  }
}
