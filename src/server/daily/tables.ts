/** A row of the daily leaderboards: one player's first attempt at one daily challenge. */
export interface DailyScoreRow {
  game: string;
  day: string;
  /** The `categoryKey` of the challenge's options, which tells a word game's dictionaries apart. */
  category: string;
  player: string;
  name_id: string;
  score: number;
  /** Lower is better, whichever way the score counts. */
  sort_key: number;
  time: number;
}

declare module "../db/schema.ts" {
  interface Tables {
    daily_scores: DailyScoreRow;
  }
}
