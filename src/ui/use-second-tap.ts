// Makes a move on a touch screen take two taps on the same cell: one to preview it, and one to confirm.

import { useState } from "react";
import type { Cell } from "../kernel/grid.ts";
import type { PickedBy } from "./board.tsx";

interface SecondTap {
  /** The cell that was tapped once. */
  readonly armed: Cell | undefined;
  /** Whether to go ahead with this pick: by touch, only on the second tap. */
  confirms(cell: Cell, by: PickedBy): boolean;
  disarm(): void;
}

export function useSecondTap(): SecondTap {
  const [armed, setArmed] = useState<Cell>();
  return {
    armed,
    confirms(cell, by) {
      const confirmed = by !== "touch" || cell === armed;
      setArmed(confirmed ? undefined : cell);
      return confirmed;
    },
    disarm: () => setArmed(undefined),
  };
}
