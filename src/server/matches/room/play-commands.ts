// Handles the commands that add an entry to the record: a move, an undo, giving up, a claim against an absent player, and
// taking one's seat back from a stand-in. It refuses a move made on a stale view or ahead of the server's clock.

import * as v from "valibot";
import type { Refusal, Seat } from "../../../kernel/game.ts";
import type { EntryResult, Match } from "../../../kernel/match.ts";
import type { Entry, GiveUpEntry } from "../../../kernel/record.ts";
import { fail, must, ok, type Result } from "../../../kernel/result.ts";
import { type Command, isRecorded } from "../../../protocol/messages.ts";
import { FREE_SEAT } from "../metadata.ts";
import { entryAdded, type RoomEvent } from "./room-events.ts";
import type { RoomState } from "./room-state.ts";

/** A browser's clock may be this far ahead of the server's, which a restart sets back to the last commit. */
const MAX_AHEAD_MS = 2000;
/** A ranked run that is further behind than this, plus a share of its length, was played in slow motion. */
const MAX_LAG_MS = 8000;
const MAX_LAG_SHARE = 0.1;

/** In a team, has a bot stand in for this seat. Between rivals, takes it out, with any `others` that leave with it. */
function giveUp(
  state: RoomState,
  match: Match,
  seat: Seat,
  act: GiveUpEntry["act"],
  others: readonly Seat[] = [],
): EntryResult {
  const bot = state.allowsStandIn ? state.game.botLevels.at(-1) : undefined;
  return bot ? match.append({ at: state.now, seat, act: "stand-in", bot }) : match.giveUp(act, seat, state.now, others);
}

/** Makes seats that are still playing forfeit together. In a team, a bot stands in for the first of them only. */
export function forfeit(state: RoomState, [seat, ...others]: readonly Seat[]): Entry {
  const entry = giveUp(state, must(state.match), must(seat), "forfeit", others);
  if (!entry.ok) throw new Error(`Seat ${seat} could not forfeit: ${entry.error.code}`);
  return entry.value;
}

function playMove(match: Match, seat: Seat, move: unknown, now: number): EntryResult {
  const { realTime } = match.rules;
  const parsed = realTime && v.safeParse(match.rules.move, move, { abortEarly: true });
  const isAhead = realTime && parsed?.success && realTime.reach(parsed.output) > now + MAX_AHEAD_MS;
  return isAhead ? fail({ code: "ahead-of-clock" }) : match.play(seat, move, now);
}

function isSlowMotion({ rules }: Match, entry: Entry): boolean {
  const lagMs = rules.realTime && "move" in entry ? entry.at - rules.realTime.reach(entry.move) : 0;
  return lagMs > MAX_LAG_MS + MAX_LAG_SHARE * entry.at;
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

function addEntry(state: RoomState, match: Match, seat: Seat, command: Command): EntryResult {
  const { now } = state;
  if (match.hasGivenUp(seat) && !match.outcome) return fail({ code: "gave-up" });
  if (command.type === "return")
    return match.botAt(seat) ? match.append({ at: now, seat, act: "return" }) : fail({ code: "seat-taken" });
  if (match.botAt(seat)) return fail({ code: "stood-in" });
  if ("length" in command && isStale(match, seat, command.length)) return fail({ code: "stale-view" });
  if (command.type === "move") {
    const { seat: mover = seat, move } = command;
    return state.seatsPlayedWith(seat).includes(mover)
      ? playMove(match, mover, move, now)
      : fail({ code: "not-seated" });
  }
  if (command.type === "undo") return match.undo(seat, now);
  if (command.type !== "claim") return giveUp(state, match, seat, "resign");
  const isGone = state.claimInMs(state.metadata.seats[command.seat] ?? FREE_SEAT) === 0 && !match.botAt(command.seat);
  return isGone ? giveUp(state, match, command.seat, "forfeit") : fail({ code: "not-gone" });
}

export function handlePlayCommand(
  state: RoomState,
  match: Match,
  seat: Seat,
  ticket: number,
  command: Command,
): Result<readonly RoomEvent[], Refusal> {
  // A command that was sent again after a lost connection succeeds without being played twice.
  if (isRecorded(command) && ticket <= state.lastTicket(seat)) return ok([]);
  const entry = addEntry(state, match, seat, command);
  if (!entry.ok) return entry;
  const added = entryAdded(match, entry.value, isRecorded(command) ? ticket : 0);
  const losesRank = state.metadata.ranked && (!state.isRanked || isSlowMotion(match, entry.value));
  return ok(losesRank ? [added, { type: "run-unranked" }] : [added]);
}
