// Derives what a room must write to the database from a batch of its events.

import type { Commit } from "../write-commits.ts";
import { datesFor, hasDates } from "./due-dates.ts";
import { eventsOfType, type RoomEvent } from "./room-events.ts";
import type { RoomState } from "./room-state.ts";

type StoredPart = "entries" | "clock" | "settings" | "seats" | "chat" | "dates" | "results";

/** The stored parts that each event changes. A new event does not compile until it is listed here. */
const PARTS_CHANGED: Readonly<Record<RoomEvent["type"], readonly StoredPart[]>> = {
  "client-joined": [],
  "client-left": [],
  "command-answered": [],
  "seat-changed": ["seats", "chat"],
  "chat-sent": ["chat"],
  "cell-pointed": [],
  "match-started": ["settings"],
  // The clock starts once in each room, which then replaces the date for which it was woken.
  "clock-started": ["dates"],
  "clock-saved": ["clock"],
  "entry-added": ["entries", "dates"],
  "due-date-changed": ["dates"],
  "run-unranked": ["settings"],
  "match-finished": ["settings", "dates", "results"],
  "rematch-requested": [],
  "rematch-created": ["settings"],
  "rematch-refused": [],
};

/** `state` has had the events applied. Returns undefined when they change nothing that is stored. */
export function commitFor(state: RoomState, room: string, events: readonly RoomEvent[]): Commit | undefined {
  if (state.recordSize.entries !== (state.match?.length ?? 0)) throw new Error("An entry was added without its event");
  const changed = new Set(events.flatMap(({ type }) => PARTS_CHANGED[type]));
  if (!hasDates(state) || (state.metadata.status === "over" && !changed.has("results"))) changed.delete("dates");
  if (changed.size === 0) return undefined;
  const { id, status, date, ranked, rematch, chat } = state.metadata;
  return {
    match: id,
    room,
    entries: eventsOfType(events, "entry-added").map(({ sequence, entry, ticket }) => ({ sequence, entry, ticket })),
    waitingFor: state.match?.waitingFor ?? [],
    clock: changed.has("clock") ? state.clock.now() : undefined,
    raceScore: changed.has("entries") ? state.raceRules?.raceScore(state.match?.state) : undefined,
    settings: changed.has("settings") ? { status, date, ranked, rematch } : undefined,
    seats: changed.has("seats") ? eventsOfType(events, "seat-changed") : undefined,
    dates: changed.has("dates") ? datesFor(state, events) : undefined,
    chat: changed.has("chat") ? chat : undefined,
    results: eventsOfType(events, "match-finished")[0]?.results,
  };
}
