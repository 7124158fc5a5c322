import type { Seat } from "../../../kernel/game.ts";
import type { Play, Seating, Update } from "../../../protocol/messages.ts";
import { isFree } from "../metadata.ts";
import type { RoomState } from "./room-state.ts";
import type { RoomTimers } from "./room-timers.ts";

// Everything that leaves the server about a match is named here, field by field.

function seatingFor(sitting: RoomState, you: Seat | undefined): Seating {
  const { header, code, seats, moveSeconds, quick, rematch } = sitting.paper;
  const { match } = sitting;
  return {
    game: header.game,
    options: header.options,
    code,
    chairs: seats.map((occupant, seat) => ({
      name: occupant.name,
      bot: occupant.bot,
      free: isFree(occupant),
      standIn: occupant.bot ? undefined : match?.botAt(seat),
      gaveUp: match?.hasGivenUp(seat) || undefined,
      claimInMs: sitting.claimInMs(occupant),
      wantsRematch: sitting.wantRematch.has(seat) || undefined,
    })),
    you,
    spectators: match ? [...sitting.visitors].filter((visitor) => sitting.seatOf(visitor) === undefined).length : 0,
    moveSeconds,
    quick: quick !== undefined,
    ranked: sitting.isRanked,
    standsIn: sitting.standsIn,
    playsOn: seats.some((_, seat) => !match?.hasGivenUp(seat) && match?.playsOnWithout([seat])),
    rematch,
  };
}

function playFor(
  sitting: RoomState,
  timers: RoomTimers | undefined,
  you: Seat | undefined,
  since: number,
): Play | undefined {
  const { match } = sitting;
  if (!match) return undefined;
  const { result, deadline } = match;
  const viewer = result ? "all" : (you ?? "spectator");
  const rewritten = result || match.entriesFrom(since).some((entry) => "act" in entry && entry.act === "undo");
  const from = rewritten ? 0 : since;
  return {
    length: match.length,
    view: match.view(viewer),
    from,
    lines: match.logFor(viewer, from),
    waitingFor: match.waitingFor,
    canUndo: you !== undefined && match.canUndo(you),
    clock: Math.round(sitting.clock.now()),
    holdMs: timers?.holdMs ?? 0,
    deadline: deadline && { dueAt: deadline.dueAt, afterMs: deadline.afterMs },
    moveDueAt: timers?.moveDueAt(you),
    ticket: you === undefined ? 0 : (sitting.tickets[you] ?? 0),
    result,
    record: result && match.record,
  };
}

/** The news since the last commit, as one seat or a spectator may know it. A newcomer is told everything. */
export function updateFor(
  sitting: RoomState,
  timers: RoomTimers | undefined,
  you: Seat | undefined,
  isNew: boolean,
): Update | undefined {
  const { news, match, committed, paper } = sitting;
  const moved = news.play || (match?.length ?? 0) > committed;
  const seated = you !== undefined;
  const update = {
    seating: isNew || news.seating ? seatingFor(sitting, you) : undefined,
    play: isNew || moved ? playFor(sitting, timers, you, isNew ? 0 : committed) : undefined,
    chat: seated && (isNew || news.chat || news.seats) ? paper.chat : undefined,
    pointed: news.pointed,
  };
  return Object.values(update).some(Boolean) ? update : undefined;
}
