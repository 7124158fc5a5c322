// Handles one command from a client, and returns the events that it causes or the reason why it is refused. Commands
// about seats and chat are here, and those for the referee are in `play-commands.ts`.

import type { Refusal, Seat } from "../../../kernel/game.ts";
import { fail, must, ok, type Result } from "../../../kernel/result.ts";
import type { Command } from "../../../protocol/messages.ts";
import { isRudeName } from "../../players/rude-names.ts";
import { canBeRated, FREE_SEAT, isFree, type Occupant } from "../metadata.ts";
import { handlePlayCommand } from "./play-commands.ts";
import type { RoomClient } from "./room-client.ts";
import type { RoomEvent } from "./room-events.ts";
import type { RoomState } from "./room-state.ts";

type CommandResult = Result<readonly RoomEvent[], Refusal>;

function changeSeat(seat: Seat, occupant: Occupant): CommandResult {
  return ok([{ type: "seat-changed", seat, occupant }]);
}

function sit(
  state: RoomState,
  client: RoomClient,
  { name, rated, program }: Extract<Command, { type: "sit" }>,
): CommandResult {
  const { seats } = state.metadata;
  const ownSeat = state.seatOf(client);
  if (state.match) return ownSeat === undefined ? fail({ code: "already-started" }) : ok([]);
  if (isRudeName(name)) return fail({ code: "rude-name" });
  const seat = ownSeat ?? seats.findIndex(isFree);
  if (seat < 0) return fail({ code: "seat-taken" });
  const occupant = { name, player: client.player, ...(program && { program }) };
  return changeSeat(
    seat,
    rated && canBeRated(state.rules, seats.with(seat, occupant)) ? { ...occupant, rated } : occupant,
  );
}

/** Declines a challenge, or frees a seat. The last person to leave withdraws the challenges that they leave behind. */
function stand({ metadata: { seats } }: RoomState, ownSeat: Seat): CommandResult {
  const own = must(seats[ownSeat]);
  if (own.challenge) return changeSeat(ownSeat, { ...own, challenge: "declined" });
  const isLast = !seats.some(({ player, challenge }, seat) => player && !challenge && seat !== ownSeat);
  const freed = seats.flatMap(({ challenge }, seat) => (seat === ownSeat || (isLast && challenge) ? [seat] : []));
  return ok(freed.map((seat) => ({ type: "seat-changed", seat, occupant: FREE_SEAT })));
}

function seatBot(state: RoomState, { seat, level }: Extract<Command, { type: "bot" }>): CommandResult {
  const occupant = state.metadata.seats[seat];
  if (!occupant) return fail({ code: "no-such-seat" });
  if (occupant.player && occupant.challenge !== "declined") return fail({ code: "seat-taken" });
  if (level && !state.game.botLevels.includes(level)) return fail({ code: "no-such-bot" });
  return changeSeat(seat, { name: "", bot: level });
}

export function handleCommand(state: RoomState, client: RoomClient, ticket: number, command: Command): CommandResult {
  if (command.type === "ping") return ok([]);
  if (command.type === "sit") return sit(state, client, command);
  const { match, metadata } = state;
  const seat = state.seatOf(client);
  if (seat === undefined) return fail({ code: "not-seated" });
  // A waiting quick match is public, so nobody may leave a chat line or a bot in it for the next stranger.
  if (metadata.quick && !match && (command.type === "chat" || command.type === "bot"))
    return fail({ code: "not-started" });
  switch (command.type) {
    case "chat":
      if (metadata.event?.chatOff) return fail({ code: "chat-off" });
      return ok([{ type: "chat-sent", line: { seat, text: command.text } }]);
    case "point":
      return ok([{ type: "cell-pointed", seat, cell: command.cell }]);
    case "stand":
      return match ? fail({ code: "already-started" }) : stand(state, seat);
    case "bot":
      return match ? fail({ code: "already-started" }) : seatBot(state, command);
    case "rematch":
      if (metadata.event) return fail({ code: "no-rematch" });
      return match?.outcome ? ok([{ type: "rematch-requested", seat, client }]) : fail({ code: "not-over" });
    default:
      return match ? handlePlayCommand(state, match, seat, ticket, command) : fail({ code: "not-started" });
  }
}
