import { DOWN, LEFT, RAISE, RIGHT, SWAP, UP } from "../../rules/engine/input.ts";

/** Stands beside the engine's inputs. */
export const PAUSE = -1;

/** By button of the W3C's standard layout: face buttons swap, shoulders raise, Start pauses, and the cross moves. */
const BUTTONS = [SWAP, SWAP, SWAP, SWAP, RAISE, RAISE, RAISE, RAISE, 0, PAUSE, 0, 0, UP, DOWN, LEFT, RIGHT];
/** The stick's four ways count as the next four buttons. */
const MEANINGS = [...BUTTONS, UP, DOWN, LEFT, RIGHT];
const STICK_THROW = 0.5;

type Pad = Pick<Gamepad, "index" | "axes"> & { readonly buttons: readonly Pick<GamepadButton, "pressed">[] };

/** One bit for each of `MEANINGS`. A stick points one way at a time, or a diagonal would jerk the cursor. */
function pressedOn({ buttons, axes }: Pad): number {
  let bits = 0;
  for (let button = 0; button < BUTTONS.length; button++) if (buttons[button]?.pressed) bits |= 1 << button;
  const x = axes[0] ?? 0;
  const y = axes[1] ?? 0;
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THROW) return bits;
  const way = Math.abs(y) > Math.abs(x) ? Number(y > 0) : 2 + Number(x > 0);
  return bits | (1 << (BUTTONS.length + way));
}

/** Browsers do not report a pad's presses, so this finds them by comparing one look with the last. */
export function watchPads(
  onChange: (rank: number, input: number, down: boolean) => void,
): (pads: readonly (Pad | null)[]) => void {
  const seen: ({ rank: number; bits: number } | undefined)[] = [];
  return (pads) => {
    let plugged = 0;
    for (let index = 0; index < Math.max(pads.length, seen.length); index++) {
      const pad = pads[index];
      const bits = pad ? pressedOn(pad) : 0;
      // A button that is already down at the first look, such as the Start that resumed play, is no press.
      if (pad) seen[index] ??= { rank: 0, bits };
      const last = seen[index];
      if (!last) continue;
      if (pad) last.rank = plugged++;
      for (let bit = 0, changed = bits ^ last.bits; changed >> bit !== 0; bit++) {
        const input = MEANINGS[bit];
        if (input && (changed >> bit) & 1) onChange(last.rank, input, ((bits >> bit) & 1) === 1);
      }
      last.bits = bits;
    }
  };
}
