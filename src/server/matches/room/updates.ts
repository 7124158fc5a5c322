// Derives the message that each client of a room must get from a batch of the room's events.

import type { Seat } from "../../../kernel/game.ts";
import type { Answer, Update } from "../../../protocol/messages.ts";
import { playFor, seatingFor } from "./client-views.ts";
import type { RoomClient } from "./room-client.ts";
import { eventsOfType, type RoomEvent } from "./room-events.ts";
import type { RoomState } from "./room-state.ts";
import type { RoomTimers } from "./room-timers.ts";

type UpdatePart = "seating" | "play" | "chat" | "pointed";

/** The parts of an update that each event changes. A new event does not compile until it is listed here. */
const PARTS_CHANGED: Readonly<Record<RoomEvent["type"], readonly UpdatePart[]>> = {
  "client-joined": ["seating"],
  "client-left": ["seating"],
  "command-answered": [],
  // Someone who has just sat down may now read the chat.
  "seat-changed": ["seating", "chat"],
  "chat-sent": ["chat"],
  "cell-pointed": ["pointed"],
  "match-started": ["seating", "play"],
  "clock-started": ["play"],
  "clock-saved": [],
  "entry-added": ["play"],
  "due-date-changed": ["play"],
  "run-unranked": ["seating"],
  "match-finished": ["play"],
  "rematch-requested": ["seating"],
  "rematch-created": ["seating"],
  "rematch-refused": ["seating"],
};

function partsChangedBy(event: RoomEvent): readonly UpdatePart[] {
  const changesWhoPlays = event.type === "entry-added" && "act" in event.entry && event.entry.act !== "undo";
  return changesWhoPlays ? ["play", "seating"] : PARTS_CHANGED[event.type];
}

/** Returns the answers to this client's commands. A rematch that could not be created refuses the last request for it. */
export function answersFor(client: RoomClient, events: readonly RoomEvent[]): Answer[] {
  const noRematch = eventsOfType(events, "rematch-refused").find((event) => event.client === client);
  return eventsOfType(events, "command-answered")
    .filter((event) => event.client === client)
    .map(({ ticket, command, refusal }) => ({
      ticket,
      refusal: refusal ?? (command.type === "rematch" ? noRematch?.refusal : undefined),
    }));
}

/** `state` has had the events applied. A client that has just joined gets everything, and the others what changed. */
export function* updatesFor(
  state: RoomState,
  timers: RoomTimers | undefined,
  events: readonly RoomEvent[],
): Generator<[RoomClient, Update]> {
  const changed = new Set(events.flatMap(partsChangedBy));
  const newcomers = new Set(eventsOfType(events, "client-joined").map(({ client }) => client));
  const firstNewEntry = eventsOfType(events, "entry-added")[0]?.sequence ?? state.recordSize.entries;
  const pointed = eventsOfType(events, "cell-pointed").at(-1);

  function updateFor(seat: Seat | undefined, isNew: boolean): Update {
    const needs = (part: UpdatePart): boolean => isNew || changed.has(part);
    // For someone who plays several seats, `seating.you` follows the turn.
    const mayChangeSeat = needs("play") && seat !== undefined && state.seatsPlayedWith(seat).length > 1;
    return {
      seating: needs("seating") || mayChangeSeat ? seatingFor(state, seat) : undefined,
      play: needs("play") ? playFor(state, timers, seat, isNew ? 0 : firstNewEntry) : undefined,
      chat: needs("chat") && seat !== undefined ? state.metadata.chat : undefined,
      pointed: pointed && { seat: pointed.seat, cell: pointed.cell },
    };
  }

  // All spectators share one update, which the transport then encodes once. So do the tabs of one seat.
  const shared = new Map<Seat | undefined, Update>();
  for (const client of state.clients) {
    const seat = state.seatOf(client);
    const update = newcomers.has(client) ? updateFor(seat, true) : (shared.get(seat) ?? updateFor(seat, false));
    if (!newcomers.has(client)) shared.set(seat, update);
    const answers = answersFor(client, events);
    if (answers.length > 0) yield [client, { ...update, answers }];
    else if (Object.values(update).some(Boolean)) yield [client, update];
  }
}
