/** A row of the leaderboards of ranked runs: one player's best score in one category of a game. */
export interface LeaderboardScoreRow {
  game: string;
  /** The `categoryKey` of the options that make scores comparable. */
  category: string;
  player: string;
  name_id: string;
  match: string;
  /** The rules' `Scoring`, as JSON. */
  scoring: string;
  score: number;
  /** Lower is better, whichever way the score counts. */
  sort_key: number;
  time: number;
}

declare module "../db/schema.ts" {
  interface Tables {
    leaderboard_scores: LeaderboardScoreRow;
  }
}
