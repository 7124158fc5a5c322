import type { MyMatch } from "./responses.ts";

/** Whether another person is waiting for the player: for a move, or for the answer to a challenge. */
export function awaitsPlayer({ yourTurn, challenge, players, droppedOut }: MyMatch): boolean {
  return challenge === "received" || (yourTurn && !droppedOut && players.filter(({ bot }) => !bot).length > 1);
}
