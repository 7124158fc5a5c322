import type { DealInWorker } from "../matches/replay.ts";
import type { RoomEvent } from "../matches/room/room-events.ts";
import type { RoomState } from "../matches/room/room-state.ts";
import type { CreateMatch } from "./create-match.ts";
import { startWhenReady } from "./pairing.ts";
import { rematchWhenAgreed } from "./rematch.ts";

/**
 * The lobby's turn in each batch of a room: it starts the match, or creates its rematch, if the players are ready. The
 * room applies each event to `state` before it takes the next.
 */
export function startOrRematch(
  state: RoomState,
  createMatch: CreateMatch,
  dealInWorker: DealInWorker,
): AsyncIterable<RoomEvent> {
  return state.match ? rematchWhenAgreed(state, createMatch) : startWhenReady(state, dealInWorker);
}
