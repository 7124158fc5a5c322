import type { Seat, Viewer } from "../../../kernel/game.ts";
import type { Match } from "../../../kernel/match.ts";
import type { MatchClientState } from "../../../ui/match-client.ts";

/**
 * The client state of a match for a viewer who cannot act on it. A client that accepts moves overrides some of the
 * fields.
 */
export function readOnlyState(match: Match, viewer: Viewer, mySeats: readonly Seat[] = []): MatchClientState {
  return {
    matchId: match.header.id,
    options: match.options,
    players: match.players,
    standInSeats: match.standInSeats,
    mySeats,
    viewer,
    view: match.view(viewer),
    log: match.logFor(viewer),
    jumps: 0,
    waitingFor: match.waitingFor,
    acting: undefined,
    canUndo: false,
    paused: true,
    deadline: match.deadline,
    result: match.result,
    now: () => match.elapsed,
    send: async () => ({ code: "not-your-turn" }),
    undo() {},
  };
}
