import { must } from "../../kernel/result.ts";
import type { Occupant } from "../matches/metadata.ts";
import type { RoomState } from "../matches/room/room-state.ts";

/**
 * The seats of the rematch, once every person has asked for it, with the first seat moved to the end. A stand-in keeps
 * its seat, unless its player is back and asks too. Someone who gave up and left is not waited for, if two others remain.
 */
export function rematchSeats(sitting: RoomState): Occupant[] | undefined {
  const { match, paper, wantRematch } = sitting;
  if (!match || paper.rematch || wantRematch.size === 0) return undefined;
  const everyone = paper.seats.map((occupant, seat) => {
    const bot = wantRematch.has(seat) ? undefined : match.botAt(seat);
    const hasLeft = match.hasGivenUp(seat) && !sitting.isHere(occupant);
    return {
      occupant: bot ? { name: "", bot } : occupant,
      agrees: bot !== undefined || wantRematch.has(seat),
      hasLeft,
    };
  });
  const remaining = everyone.filter(({ hasLeft }) => !hasLeft);
  const next = remaining.length > 1 ? remaining : everyone;
  if (!next.every(({ agrees }) => agrees)) return undefined;
  const [first, ...others] = next.map(({ occupant }) => occupant);
  return [...others, must(first)];
}
