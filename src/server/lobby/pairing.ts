// Decides when a match that waits in its lobby can start, and starts it.

import { FREE_SEAT, isFree } from "../matches/metadata.ts";
import { type DealInWorker, replay } from "../matches/replay.ts";
import type { RoomEvent } from "../matches/room/room-events.ts";
import type { RoomState } from "../matches/room/room-state.ts";
import { dropUnresponsive } from "./unresponsive.ts";

/** Whether the start waits until all are connected. Nobody's time must run while they are away sending the link. */
function needsEveryone({ rules, metadata }: RoomState): boolean {
  return Boolean(rules.realTime || metadata.moveSeconds || metadata.quick);
}

function isReady(state: RoomState): boolean {
  return state.metadata.seats.every(
    (occupant) =>
      !isFree(occupant) &&
      !occupant.challenge &&
      (!needsEveryone(state) || !occupant.player || state.isConnected(occupant)),
  );
}

export async function* startWhenReady(state: RoomState, dealInWorker: DealInWorker): AsyncGenerator<RoomEvent> {
  if (isReady(state) && needsEveryone(state)) yield* dropUnresponsive(state);
  // A stranger must not be paired with someone who has stopped waiting.
  for (const [seat, occupant] of state.metadata.seats.entries()) {
    if (state.metadata.quick && occupant.player && !state.isConnected(occupant))
      yield { type: "seat-changed", seat, occupant: FREE_SEAT };
  }
  if (!isReady(state)) return;
  const metadata = { ...state.metadata, date: new Date().toISOString() };
  const match = await replay(state.rules, { metadata, entries: [] }, dealInWorker);
  if (!match.ok) throw new Error(`The match cannot start: ${match.error.code}`);
  yield { type: "match-started", match: match.value };
}
