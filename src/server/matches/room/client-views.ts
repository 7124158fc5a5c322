// What one seat, or a spectator, is shown of a room. Every field that leaves the server is named here, so that a secret
// cannot be sent by accident.

import type { Seat } from "../../../kernel/game.ts";
import type { PlayState, Seating } from "../../../protocol/messages.ts";
import { isFree, isRevealed } from "../metadata.ts";
import type { RoomState } from "./room-state.ts";
import type { RoomTimers } from "./room-timers.ts";

/** `you` is undefined for a spectator. */
export function seatingFor(state: RoomState, you: Seat | undefined): Seating {
  const { game, options, code, seats, moveSeconds, days, quick, rematch, event } = state.metadata;
  const { match } = state;
  const yours = you === undefined ? [] : state.seatsPlayedWith(you);
  return {
    game,
    options,
    code,
    chairs: seats.map((occupant, seat) => ({
      name: occupant.name,
      bot: occupant.bot,
      program: occupant.program,
      free: isFree(occupant),
      standIn: occupant.bot ? undefined : match?.botAt(seat),
      gaveUp: match?.hasGivenUp(seat) || undefined,
      away: (occupant.player !== undefined && !state.isConnected(occupant)) || undefined,
      challenge: occupant.challenge,
      removed: occupant.removed,
      rated: occupant.rated,
      claimInMs: state.claimInMs(occupant),
      wantsRematch: state.rematchRequests.has(seat) || undefined,
    })),
    you,
    yours: yours.length > 1 ? yours : undefined,
    event: you === undefined ? undefined : event?.id,
    chatOff: event?.chatOff || undefined,
    spectators: match ? [...state.clients].filter((client) => state.seatOf(client) === undefined).length : 0,
    moveSeconds,
    days,
    quick,
    ranked: state.isRanked,
    standsIn: state.allowsStandIn,
    playsOn: seats.some((_, seat) => !match?.hasGivenUp(seat) && match?.playsOnWithout([seat])),
    rematch,
  };
}

/** The viewer's own date, or if they are not awaited, the first of the others'. */
function dueDateFor({ dueDates }: RoomState, you: Seat | undefined): number | undefined {
  const own = you === undefined ? undefined : dueDates.get(you);
  return own ?? (dueDates.size > 0 ? Math.min(...dueDates.values()) : undefined);
}

/** The client already has the log of the first `known` entries. Returns undefined until the match starts. */
export function playFor(
  state: RoomState,
  timers: RoomTimers | undefined,
  you: Seat | undefined,
  known: number,
): PlayState | undefined {
  const { match } = state;
  if (!match) return undefined;
  const { result, deadline } = match;
  const showsAll = result !== undefined && isRevealed(state.metadata);
  const viewer = showsAll ? "all" : (you ?? "spectator");
  // An undo removes earlier lines of the log, and the end of the match reveals their secrets.
  const isLogRewritten = showsAll || match.entriesFrom(known).some((entry) => "act" in entry && entry.act === "undo");
  const from = isLogRewritten ? 0 : known;
  const [view, lines] = [match.view(viewer), match.logFor(viewer, from)];
  const withoutAnswers = state.raceRules?.withoutAnswers;
  return {
    length: match.length,
    view: withoutAnswers ? withoutAnswers.view(view) : view,
    from,
    lines: withoutAnswers ? lines.map((line) => ({ ...line, events: line.events.map(withoutAnswers.event) })) : lines,
    waitingFor: match.waitingFor,
    canUndo: you !== undefined && match.canUndo(you),
    clock: Math.round(state.clock.now()),
    holdMs: timers?.countdownMs ?? 0,
    deadline: deadline && { dueAt: deadline.dueAt, afterMs: deadline.afterMs },
    moveDueAt: timers?.moveDueAt(you),
    dueDate: dueDateFor(state, you),
    ticket: you === undefined ? 0 : state.lastTicket(you),
    result,
    record: showsAll ? match.record : undefined,
  };
}
