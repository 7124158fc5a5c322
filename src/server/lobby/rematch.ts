// Creates the rematch of a finished match, once every person has asked for it. With days per move, people are seldom there
// together, so the first request creates it, as a challenge to the others.

import { must } from "../../kernel/result.ts";
import type { Occupant } from "../matches/metadata.ts";
import type { RoomEvent } from "../matches/room/room-events.ts";
import type { RoomState } from "../matches/room/room-state.ts";
import type { CreateMatch } from "./create-match.ts";
import { dropUnresponsive } from "./unresponsive.ts";

/**
 * Returns the seats of the rematch, with the first moved to the end, or undefined until all agree. A stand-in keeps its
 * seat, unless its player is back and asks too. Someone who gave up and left is not waited for, if two others remain.
 */
function agreedSeats(state: RoomState): Occupant[] | undefined {
  const { match, metadata, rematchRequests } = state;
  if (!match || metadata.rematch || rematchRequests.size === 0) return undefined;
  const everyone = metadata.seats.map((occupant, seat) => {
    const bot = rematchRequests.has(seat) ? undefined : match.botAt(seat);
    const isChallenged = Boolean(metadata.days) && !bot && !occupant.removed && !rematchRequests.has(seat);
    const person: Occupant = isChallenged ? { ...occupant, rated: false, challenge: "pending" } : occupant;
    return {
      occupant: bot ? { name: "", bot } : person,
      agrees: bot !== undefined || isChallenged || rematchRequests.has(seat),
      hasLeft: match.hasGivenUp(seat) && !state.isConnected(occupant),
    };
  });
  const remaining = everyone.filter(({ hasLeft }) => !hasLeft);
  const next = remaining.length > 1 ? remaining : everyone;
  if (!next.every(({ agrees }) => agrees)) return undefined;
  // A rematch is rated only if this match was.
  const wasRated = metadata.seats.every(({ rated }) => rated);
  const [first, ...others] = next.map(({ occupant }) =>
    occupant.rated && !wasRated ? { ...occupant, rated: false } : occupant,
  );
  return [...others, must(first)];
}

export async function* rematchWhenAgreed(state: RoomState, createMatch: CreateMatch): AsyncGenerator<RoomEvent> {
  if (!agreedSeats(state)) return;
  yield* dropUnresponsive(state);
  const seats = agreedSeats(state);
  if (!seats) return;
  const { game, options, moveSeconds, days } = state.metadata;
  // The new match counts against the rate limit of whoever asked last.
  const client = must([...state.rematchRequests.values()].at(-1));
  const created = await createMatch({ game, options, seats, moveSeconds, days }, client.address);
  yield created.ok
    ? { type: "rematch-created", id: created.value.id }
    : { type: "rematch-refused", client, refusal: created.error };
}
