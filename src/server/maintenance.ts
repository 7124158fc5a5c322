// The server's periodic work: saving clocks, closing rooms that lost their match, delivering events and expiring old rows.

import type { OpenRooms } from "./colyseus/room-adapter.ts";
import { expire } from "./expiry.ts";
import type { ServerContext } from "./feature.ts";

const ROOM_CHECK_MS = 3000;
const EVENT_DELIVERY_MS = 3000;
const EXPIRY_MS = 3_600_000;

interface MaintenanceSetup extends Pick<ServerContext, "db" | "matches" | "deliverEvents"> {
  readonly rooms: OpenRooms;
  readonly keepDays: number | undefined;
  /** Stops the maintenance. */
  readonly signal: AbortSignal;
  onError(error: unknown): void;
}

export function startMaintenance({
  db,
  matches,
  deliverEvents,
  rooms,
  keepDays,
  signal,
  onError,
}: MaintenanceSetup): void {
  /** A room that was taken over would find out at its next commit, but it may be waiting for a player who is in the new one. */
  async function checkRooms(): Promise<void> {
    const open = [...rooms];
    const owners = await matches.ownersOf(open.map(([, { match }]) => match));
    for (const [id, { match, room }] of open) {
      if (owners.get(match) === id) void room.saveClock();
      else room.close();
    }
  }

  /** A match's event goes with the match, so `--keep-days` waits while a reader is behind. */
  async function expireOldRows(): Promise<void> {
    const isDelivered = await deliverEvents();
    if (!signal.aborted) await expire(db, { now: Date.now(), keepDays: isDelivered ? keepDays : undefined, signal });
  }

  expireOldRows().catch(onError);
  const timers = [
    setInterval(() => expireOldRows().catch(onError), EXPIRY_MS),
    setInterval(() => checkRooms().catch(onError), ROOM_CHECK_MS),
    // A process delivers its own events at once. This picks up those of a process that died, and retries a failed reader.
    setInterval(() => deliverEvents(), EVENT_DELIVERY_MS),
  ];
  signal.addEventListener("abort", () => timers.forEach(clearInterval));
}
