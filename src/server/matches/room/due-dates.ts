// What a room does by the calendar: the days for each move, and the forfeit of people who were erased or banned. None of
// it is a timer. The dates are stored, and `wake-matches.ts` opens the room again when one comes.

import { DAY_MS } from "../../../kernel/calendar.ts";
import type { Seat } from "../../../kernel/game.ts";
import { must } from "../../../kernel/result.ts";
import type { MatchDates } from "../write-commits.ts";
import { forfeit } from "./play-commands.ts";
import { entryAdded, eventsOfType, type RoomEvent } from "./room-events.ts";
import type { RoomState } from "./room-state.ts";

/** A player who has the match open is notified only if they have not moved after this long. */
const NOTIFY_CONNECTED_MS = 5 * 60_000;
/** A bot's move or the end of a timed turn that is this late was lost with its room. */
const LOST_AFTER_MS = 60_000;

/** Whether something can come due in this match with nobody connected and no timer running. */
export function hasDates({ metadata: { status, days, seats } }: RoomState): boolean {
  return status !== "lobby" && (days !== undefined || seats.some(({ removed }) => removed));
}

/** Returns the seats that must forfeit now, together. Someone whose timed turn is running is left to finish it. */
export function overdueSeats({ match, metadata, dueDates }: RoomState): Seat[] {
  if (!match || match.outcome) return [];
  const isPlaying = (seat: Seat): boolean => !match.botAt(seat) && !match.hasGivenUp(seat);
  const removedSeats = metadata.seats.flatMap(({ removed }, seat) => (removed && isPlaying(seat) ? [seat] : []));
  if (removedSeats.length > 0 || match.deadline) return removedSeats;
  const awaited = [...dueDates].filter(([seat]) => isPlaying(seat) && match.waitingFor.includes(seat));
  const first = Math.min(...awaited.map(([, date]) => date));
  return awaited.flatMap(([seat, date]) => (date === first && date <= Date.now() ? [seat] : []));
}

/** The caller must apply each event before it takes the next. */
export function* forfeitOverdue(state: RoomState): Generator<RoomEvent> {
  for (let seats = overdueSeats(state); seats.length > 0; seats = overdueSeats(state))
    yield entryAdded(must(state.match), forfeit(state, seats));
}

/** A seat's days start when its turn comes, and again with each of its moves. `events` are those of the batch so far. */
export function dueDateChanges({ match, metadata, dueDates }: RoomState, events: readonly RoomEvent[]): RoomEvent[] {
  if (!match || !metadata.days) return [];
  const newDate = Date.now() + metadata.days * DAY_MS;
  const movers = eventsOfType(events, "entry-added").map(({ entry }) => entry.seat);
  return metadata.seats.flatMap((_, seat) => {
    const isAwaited = match.waitingFor.includes(seat) && !match.botAt(seat);
    const changes = isAwaited ? !dueDates.has(seat) || movers.includes(seat) : dueDates.has(seat);
    return changes ? { type: "due-date-changed", seat, dueDate: isAwaited ? newDate : undefined } : [];
  });
}

function wakeDateOf({ match, metadata, dueDates, now }: RoomState): number | undefined {
  if (!match || !metadata.days) return undefined;
  if (match.deadline) return Date.now() + match.deadline.dueAt - now + LOST_AFTER_MS;
  const dates = [...dueDates.values()];
  if (match.waitingFor.some((seat) => match.botAt(seat))) dates.push(Date.now() + LOST_AFTER_MS);
  return dates.length > 0 ? Math.min(...dates) : undefined;
}

/** The dates to store after a batch. A player is notified when their turn comes, and of an end that they did not see. */
export function datesFor(state: RoomState, events: readonly RoomEvent[]): MatchDates {
  const changed = [
    ...eventsOfType(events, "due-date-changed").map(({ seat }) => seat),
    ...eventsOfType(events, "entry-added").flatMap(({ entry }) => ("act" in entry ? entry.seat : [])),
  ];
  const hasEnded = state.metadata.days !== undefined && eventsOfType(events, "match-finished").length > 0;
  return {
    wakeAt: wakeDateOf(state),
    seats: state.metadata.seats.flatMap((occupant, seat) => {
      if (!occupant.player || !(hasEnded || changed.includes(seat))) return [];
      const dueDate = state.dueDates.get(seat);
      const isConnected = state.isConnected(occupant);
      const hasNews = dueDate !== undefined || (hasEnded && !isConnected);
      const droppedOut = Boolean(state.match?.botAt(seat) || state.match?.hasGivenUp(seat));
      return {
        seat,
        dueDate,
        droppedOut,
        notifyAt: hasNews ? Date.now() + (isConnected ? NOTIFY_CONNECTED_MS : 0) : undefined,
      };
    }),
  };
}
