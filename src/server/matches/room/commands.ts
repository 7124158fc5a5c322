import * as v from "valibot";
import type { Refusal, Seat } from "../../../kernel/game.ts";
import type { EntryResult, Match } from "../../../kernel/match.ts";
import { fail } from "../../../kernel/result.ts";
import { type Command, isRecorded } from "../../../protocol/messages.ts";
import { FREE_SEAT, isFree, type Occupant } from "../metadata.ts";
import type { RoomClient, RoomState } from "./room-state.ts";
import type { RoomTimers } from "./room-timers.ts";

const CHAT_LINES = 30;
/** A browser's clock may be this far ahead of the server's, which a restart sets back to the last commit. */
const AHEAD_MS = 2000;
/** A ranked run that is further behind than this, and a share of its length, was played in slow motion. */
const LAG_MS = 8000;
const LAG_SHARE = 0.1;

function reseat(sitting: RoomState, seat: Seat, occupant: Occupant): undefined {
  const { seats, chat } = sitting.paper;
  sitting.amend({ seats: seats.with(seat, occupant) });
  if (!occupant.player) sitting.amend({ chat: chat.filter((line) => line.seat !== seat) });
}

function sit(sitting: RoomState, visitor: RoomClient, name: string): Refusal | undefined {
  const own = sitting.seatOf(visitor);
  if (sitting.match) return own === undefined ? { code: "already-started" } : undefined;
  const seat = own ?? sitting.paper.seats.findIndex(isFree);
  return seat < 0 ? { code: "seat-taken" } : reseat(sitting, seat, { name, player: visitor.player });
}

function seatBot(sitting: RoomState, { seat, level }: Extract<Command, { type: "bot" }>): Refusal | undefined {
  const occupant = sitting.paper.seats[seat];
  if (!occupant || occupant.player) return { code: occupant ? "seat-taken" : "no-such-seat" };
  if (level && !sitting.game.botLevels.includes(level)) return { code: "no-such-bot" };
  return reseat(sitting, seat, { name: "", bot: level });
}

function play(sitting: RoomState, match: Match, seat: Seat, move: unknown): EntryResult {
  const now = sitting.clock.now();
  const parsed = match.rules.realTime && v.safeParse(match.rules.move, move, { abortEarly: true });
  const reach = (parsed?.success ? match.rules.realTime?.reach(parsed.output) : undefined) ?? now;
  if (reach > now + AHEAD_MS) return fail({ code: "ahead-of-clock" });
  const verdict = match.play(seat, move, now);
  if (verdict.ok && sitting.paper.ranked && now - reach > LAG_MS + LAG_SHARE * now) sitting.amend({ ranked: false });
  return verdict;
}

/**
 * Whether the match has changed, since it had `length` entries, in a way that this seat could not expect. Moves of
 * other seats that were awaited then, as when both place a fleet, do not count.
 */
function isStale(match: Match, seat: Seat, length = match.length): boolean {
  const movers = match
    .entriesFrom(length)
    .flatMap((entry) => ("move" in entry || entry.act === "undo" ? [entry.seat] : []));
  if (movers.length === 0 || movers.includes(seat)) return movers.length > 0;
  const { waitingFor } = match.upTo(length);
  return movers.some((mover) => !waitingFor.includes(mover));
}

function referee(sitting: RoomState, match: Match, seat: Seat, command: Command): EntryResult {
  const { now } = sitting;
  if (match.hasGivenUp(seat) && !match.outcome) return fail({ code: "gave-up" });
  if (command.type === "return") {
    sitting.news.seating = true;
    return match.botAt(seat) ? match.append({ at: now, seat, act: "return" }) : fail({ code: "seat-taken" });
  }
  if (match.botAt(seat)) return fail({ code: "stood-in" });
  if ("length" in command && isStale(match, seat, command.length)) return fail({ code: "stale-view" });
  if (command.type === "move") return play(sitting, match, seat, command.move);
  if (command.type === "undo") {
    // It may have unranked the run.
    sitting.news.seating ||= sitting.isRanked;
    return match.undo(seat, now);
  }
  if (command.type !== "claim") return sitting.giveUp(match, seat, "resign");
  const gone = sitting.claimInMs(sitting.paper.seats[command.seat] ?? FREE_SEAT) === 0 && !match.botAt(command.seat);
  return gone ? sitting.giveUp(match, command.seat, "forfeit") : fail({ code: "not-gone" });
}

/** Does what a visitor asks, in memory. */
export function handleCommand(
  sitting: RoomState,
  timers: RoomTimers | undefined,
  visitor: RoomClient,
  ticket: number,
  command: Command,
): Refusal | undefined {
  if (command.type === "ping") return undefined;
  if (command.type === "sit") return sit(sitting, visitor, command.name);
  const { match, paper, news } = sitting;
  const seat = sitting.seatOf(visitor);
  if (seat === undefined) return { code: "not-seated" };
  // Whoever waits next at this table is a stranger to both.
  if (paper.quick && !match && (command.type === "chat" || command.type === "bot")) return { code: "not-started" };
  switch (command.type) {
    case "chat":
      sitting.amend({ chat: [...paper.chat, { seat, text: command.text }].slice(-CHAT_LINES) });
      return undefined;
    case "point":
      news.pointed = { seat, cell: command.cell };
      return undefined;
    case "stand":
      return match ? { code: "already-started" } : reseat(sitting, seat, FREE_SEAT);
    case "bot":
      return match ? { code: "already-started" } : seatBot(sitting, command);
    case "rematch":
      if (!match?.outcome) return { code: "not-over" };
      sitting.wantRematch.set(seat, visitor);
      news.seating = true;
      return undefined;
  }
  if (!match) return { code: "not-started" };
  if (isRecorded(command) && ticket <= (sitting.tickets[seat] ?? 0)) return undefined;
  const verdict = referee(sitting, match, seat, command);
  if (command.type === "move")
    timers?.hear(seat, verdict.ok && "move" in verdict.value ? verdict.value.move : undefined);
  if (verdict.ok && isRecorded(command)) sitting.tickets[seat] = ticket;
  return verdict.ok ? undefined : verdict.error;
}
