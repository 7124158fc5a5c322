import type { OpenRooms } from "./colyseus/room-adapter.ts";
import type { MatchStore } from "./matches/match-store.ts";

const ROUND_MS = 3000;
const EXPIRY_MS = 3_600_000;

/** A room that was taken over finds out at its next commit, but it may be waiting for a player who is in the other. */
async function visitRooms(store: MatchStore, rooms: OpenRooms): Promise<void> {
  const visited = [...rooms];
  const owners = await store.roomsOf(visited.map(([, { match }]) => match));
  for (const [room, { match, host }] of visited) {
    if (owners.get(match) === room) void host.saveClock();
    else host.close();
  }
}

/** The server's chores. Gives the way to stop them. */
export function startMaintenance(
  store: MatchStore,
  rooms: OpenRooms,
  keepDays: number | undefined,
  onFailure: (error: unknown) => void,
): () => void {
  const expire = (): Promise<void> => store.expire(Date.now(), keepDays).catch(onFailure);
  void expire();
  const timers = [
    setInterval(expire, EXPIRY_MS),
    setInterval(() => visitRooms(store, rooms).catch(onFailure), ROUND_MS),
  ];
  return () => timers.forEach(clearInterval);
}
