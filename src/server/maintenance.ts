// The server's periodic work: saving clocks, closing rooms that lost their match, delivering events and expiring old rows.

import type { OpenRooms } from "./colyseus/room-adapter.ts";
import { expire } from "./expiry.ts";
import type { ServerContext } from "./feature.ts";

const ROOM_CHECK_MS = 3000;
const EXPIRY_MS = 3_600_000;

interface MaintenanceSetup extends Pick<ServerContext, "db" | "matches" | "deliverEvents"> {
  readonly rooms: OpenRooms;
  readonly keepDays: number | undefined;
  onError(error: unknown): void;
}

/** Returns the function that stops it. */
export function startMaintenance({
  db,
  matches,
  deliverEvents,
  rooms,
  keepDays,
  onError,
}: MaintenanceSetup): () => void {
  /** A room that was taken over would find out at its next commit, but it may be waiting for a player who is in the new one. */
  async function checkRooms(): Promise<void> {
    const open = [...rooms];
    const owners = await matches.ownersOf(open.map(([, { match }]) => match));
    for (const [id, { match, room }] of open) {
      if (owners.get(match) === id) void room.saveClock();
      else room.close();
    }
  }

  /** A match's event goes with the match, so nothing expires while a reader is behind. */
  async function expireOldRows(): Promise<void> {
    if (await deliverEvents()) await expire(db, Date.now(), keepDays);
  }

  expireOldRows().catch(onError);
  const timers = [
    setInterval(() => expireOldRows().catch(onError), EXPIRY_MS),
    setInterval(() => checkRooms().catch(onError), ROOM_CHECK_MS),
    // A process delivers its own events at once. This picks up those of a process that died, and retries a failed reader.
    setInterval(deliverEvents, ROOM_CHECK_MS),
  ];
  return () => timers.forEach(clearInterval);
}
