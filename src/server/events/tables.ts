// The SQL tables of events. An event's matches are ordinary rows of `matches`, which name the event and the round.

import type { Language } from "../../kernel/language.ts";
import type { RoundKind } from "../../kernel/round.ts";
import type { Team } from "../../protocol/event-names.ts";
import type { EventStatus } from "../../protocol/event-responses.ts";
import type { Flag } from "../db/schema.ts";

export interface EventRow {
  id: string;
  code: string;
  /** The id of the player who created it. */
  host: string;
  title: string;
  language: Language;
  server_names: Flag;
  /** How many teams there are, or 0. */
  teams: number;
  chat: Flag;
  locked: Flag;
  status: EventStatus;
  /** The round under way or last played, from 1. It is 0 in the lobby. */
  round: number;
  /** The round's length, with its extensions. */
  round_ms: number;
  /** When the round under way ends. During a pause it is null, and `paused_ms_left` has the time that remains. */
  ends_at: number | null;
  paused_ms_left: number | null;
  /** While a round's clock runs: when some process must next look at the event. */
  due_at: number | null;
  /** The number of the last player to have joined. */
  last_number: number;
  /** Goes up with each change, which tells every process to answer those who wait for one. */
  version: number;
  touched: number;
}

export interface RoundRow {
  event: string;
  round: number;
  kind: RoundKind;
  game: string;
  /** As JSON. */
  options: string;
  minutes: number;
  /** The seed of all a race's matches. */
  seed: string;
  /** A `RaceSummary` and a list of `Highlight`, as JSON. They hold players' numbers, and no name. */
  summary: string | null;
  highlights: string | null;
  /** When the summary or the highlights must next be worked out. */
  report_at: number | null;
}

export interface EntrantRow {
  event: string;
  number: number;
  player: string;
  name_id: string;
  team: Team | null;
  /** The row stays, so that the player cannot join again. */
  removed: Flag;
  last_seen: number;
  /** In an arena: the date from which the player can be paired. It is null while they play. */
  ready_at: number | null;
}

/** One player's result in a round that has ended. */
interface RoundResultRow {
  event: string;
  round: number;
  number: number;
  rank: number;
  points: number;
  score: number | null;
  cost: number | null;
}

declare module "../db/schema.ts" {
  interface Tables {
    events: EventRow;
    event_rounds: RoundRow;
    event_entrants: EntrantRow;
    event_results: RoundResultRow;
    /** A host's own file, as its game has packed it. */
    event_files: { event: string; id: string; content: string };
  }
}
