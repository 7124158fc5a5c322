import { useState } from "react";
import type { Spot } from "../rules/position.ts";

/**
 * Returns the move that Redo would play: the one last undone from this position, unless another has been played since.
 */
export function useRedo(moves: readonly Spot[]): Spot | undefined {
  const [longest, setLongest] = useState(moves);
  const onIt = moves.every(({ row, column }, at) => longest[at]?.row === row && longest[at].column === column);
  if (!onIt) setLongest(moves);
  return onIt ? longest[moves.length] : undefined;
}
