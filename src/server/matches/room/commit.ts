// Derives what a room must write to the database from a batch of its events.

import type { Commit } from "../write-commits.ts";
import { eventsOfType, type RoomEvent } from "./room-events.ts";
import type { RoomState } from "./room-state.ts";

type StoredPart = "entries" | "clock" | "settings" | "seats" | "chat" | "results";

/** The stored parts that each event changes. A new event does not compile until it is listed here. */
const PARTS_CHANGED: Readonly<Record<RoomEvent["type"], readonly StoredPart[]>> = {
  "client-joined": [],
  "client-left": [],
  "command-answered": [],
  "seat-changed": ["seats", "chat"],
  "chat-sent": ["chat"],
  "cell-pointed": [],
  "match-started": ["settings"],
  "clock-started": [],
  "clock-saved": ["clock"],
  "entry-added": ["entries"],
  "run-unranked": ["settings"],
  "match-finished": ["settings", "results"],
  "rematch-requested": [],
  "rematch-created": ["settings"],
  "rematch-refused": [],
};

/** `state` has had the events applied. Returns undefined when they change nothing that is stored. */
export function commitFor(state: RoomState, room: string, events: readonly RoomEvent[]): Commit | undefined {
  if (state.recordSize.entries !== (state.match?.length ?? 0)) throw new Error("An entry was added without its event");
  const changed = new Set(events.flatMap(({ type }) => PARTS_CHANGED[type]));
  if (changed.size === 0) return undefined;
  const { id, status, date, ranked, rematch, seats, chat } = state.metadata;
  return {
    match: id,
    room,
    entries: eventsOfType(events, "entry-added").map(({ sequence, entry, ticket }) => ({ sequence, entry, ticket })),
    waitingFor: state.match?.waitingFor ?? [],
    clock: changed.has("clock") ? state.clock.now() : undefined,
    settings: changed.has("settings") ? { status, date, ranked, rematch } : undefined,
    seats: changed.has("seats") ? seats : undefined,
    chat: changed.has("chat") ? chat : undefined,
    results: eventsOfType(events, "match-finished")[0]?.results,
  };
}
