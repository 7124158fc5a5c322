import type { Flag } from "../db/schema.ts";

/** One player's score against another. Each two people who have played together have a row each way. */
export interface RivalRow {
  player: string;
  rival: string;
  won: number;
  lost: number;
  drawn: number;
  /** This and the following columns describe their latest match, which may since have expired. */
  time: number;
  match: string;
  game: string;
  /** The game's options, as JSON. */
  options: string;
  days: number | null;
  rated: Flag;
}

declare module "../db/schema.ts" {
  interface Tables {
    rivals: RivalRow;
  }
}
