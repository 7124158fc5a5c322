// When each part of an attack is seen and heard, in milliseconds after its event. The match never waits for it.

import type { Attack, Effect } from "../../rules/battle.ts";

export const FLIGHT_MS = 300;
/** How long a tornado takes to carry a shot from the cell aimed at to the cell where it lands. */
export const CARRY_MS = 380;
/** How long a black hole keeps a shot, before it spits it home. */
export const SWALLOW_MS = 320;
/** The arms of a bomb go off just after its centre. */
const ARM_MS = 80;
/** How long a ship burns before it starts to go down. */
export const BURN_MS = 200;

export function landingTime({ aimed, landed }: Attack): number {
  return FLIGHT_MS + (aimed === landed ? 0 : CARRY_MS);
}

export function timeOf(attack: Attack, { owner, cell }: Effect): number {
  const sentHome = owner === attack.seat ? SWALLOW_MS + FLIGHT_MS : 0;
  return landingTime(attack) + sentHome + (cell === attack.landed ? 0 : ARM_MS);
}
