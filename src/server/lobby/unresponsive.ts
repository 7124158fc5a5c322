import type { RoomEvent } from "../matches/room/room-events.ts";
import type { RoomState } from "../matches/room/room-state.ts";

/**
 * Pings the seated clients, and disconnects those that do not answer. A device that lost its network leaves a socket that
 * looks open for many seconds, and no match must start against it.
 */
export async function* dropUnresponsive(state: RoomState): AsyncGenerator<RoomEvent> {
  const seated = [...state.clients].filter((client) => state.seatOf(client) !== undefined);
  if (new Set(seated.map(({ player }) => player)).size < 2) return;
  const responded = await Promise.all(seated.map((client) => client.responds()));
  for (const client of seated.filter((_, index) => !responded[index])) {
    yield { type: "client-left", client };
    client.close();
  }
}
