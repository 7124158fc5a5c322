// Reads gamepads for SameGame, and turns their buttons and sticks into presses and releases.

import { DOWN, LEFT, RAISE, RIGHT, SWAP, UP } from "../../rules/engine/input.ts";

/** The input of the Start button. It is not one of the engine's inputs. */
export const PAUSE = -1;

/**
 * The input of each button in the W3C's standard layout: face buttons swap, shoulders raise, Start pauses, and the
 * d-pad moves.
 */
const BUTTONS = [SWAP, SWAP, SWAP, SWAP, RAISE, RAISE, RAISE, RAISE, 0, PAUSE, 0, 0, UP, DOWN, LEFT, RIGHT];
/** The stick's four directions count as the next four buttons. */
const PAD_INPUTS = [...BUTTONS, UP, DOWN, LEFT, RIGHT];
const STICK_DEAD_ZONE = 0.5;

type Pad = Pick<Gamepad, "index" | "axes"> & { readonly buttons: readonly Pick<GamepadButton, "pressed">[] };

/**
 * Returns a bit for each of `PAD_INPUTS`. A stick has one direction at a time, since a diagonal would jerk the cursor.
 */
function pressedOn({ buttons, axes }: Pad): number {
  let bits = 0;
  for (let button = 0; button < BUTTONS.length; button++) if (buttons[button]?.pressed) bits |= 1 << button;
  const x = axes[0] ?? 0;
  const y = axes[1] ?? 0;
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_DEAD_ZONE) return bits;
  const direction = Math.abs(y) > Math.abs(x) ? Number(y > 0) : 2 + Number(x > 0);
  return bits | (1 << (BUTTONS.length + direction));
}

/** Returns a function that polls the pads. Browsers report no presses, so it compares each poll with the last. */
export function watchPads(
  onChange: (padNumber: number, input: number, down: boolean) => void,
): (pads: readonly (Pad | null)[]) => void {
  const seen: ({ padNumber: number; bits: number } | undefined)[] = [];
  return (pads) => {
    let plugged = 0;
    for (let index = 0; index < Math.max(pads.length, seen.length); index++) {
      const pad = pads[index];
      const bits = pad ? pressedOn(pad) : 0;
      // A button that is already down at the first poll, such as the Start that resumed play, is not a press.
      if (pad) seen[index] ??= { padNumber: 0, bits };
      const last = seen[index];
      if (!last) continue;
      if (pad) last.padNumber = plugged++;
      for (let bit = 0, changed = bits ^ last.bits; changed >> bit !== 0; bit++) {
        const input = PAD_INPUTS[bit];
        if (input && (changed >> bit) & 1) onChange(last.padNumber, input, ((bits >> bit) & 1) === 1);
      }
      last.bits = bits;
    }
  };
}
