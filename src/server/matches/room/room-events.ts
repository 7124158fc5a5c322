// Everything that can happen in a room. Commands, timers and the lobby return these events. The room's state, its
// commit to the database and its updates to clients are all derived from them.

import type { Refusal, Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import type { Match } from "../../../kernel/match.ts";
import type { Entry } from "../../../kernel/record.ts";
import type { ChatLine, Command } from "../../../protocol/messages.ts";
import type { Occupant } from "../metadata.ts";
import type { SeatResult } from "../results.ts";
import type { RoomClient } from "./room-client.ts";

export type RoomEvent =
  | { readonly type: "client-joined"; readonly client: RoomClient }
  | { readonly type: "client-left"; readonly client: RoomClient }
  | {
      readonly type: "command-answered";
      readonly client: RoomClient;
      readonly ticket: number;
      readonly command: Command;
      readonly refusal?: Refusal;
    }
  | { readonly type: "seat-changed"; readonly seat: Seat; readonly occupant: Occupant }
  | { readonly type: "chat-sent"; readonly line: ChatLine }
  | { readonly type: "cell-pointed"; readonly seat: Seat; readonly cell: Cell }
  | { readonly type: "match-started"; readonly match: Match }
  | { readonly type: "clock-started" }
  | { readonly type: "clock-saved" }
  /** The referee has appended this entry. `ticket` is that of the client's command, or 0. */
  | { readonly type: "entry-added"; readonly sequence: number; readonly entry: Entry; readonly ticket: number }
  | { readonly type: "due-date-changed"; readonly seat: Seat; readonly dueDate: number | undefined }
  | { readonly type: "run-unranked" }
  | { readonly type: "match-finished"; readonly results: readonly SeatResult[] }
  | { readonly type: "rematch-requested"; readonly seat: Seat; readonly client: RoomClient }
  | { readonly type: "rematch-created"; readonly id: string }
  | { readonly type: "rematch-refused"; readonly client: RoomClient; readonly refusal: Refusal };

/** Returns the event for the entry that the referee has just appended to `match`. */
export function entryAdded(match: Match, entry: Entry, ticket = 0): RoomEvent {
  return { type: "entry-added", sequence: match.length - 1, entry, ticket };
}

export function eventsOfType<Type extends RoomEvent["type"]>(
  events: readonly RoomEvent[],
  type: Type,
): Extract<RoomEvent, { type: Type }>[] {
  return events.filter((event): event is Extract<RoomEvent, { type: Type }> => event.type === type);
}
