import { useState } from "react";
import type { Spot } from "../rules/position.ts";

/** The move that was last taken back from here, until another is played in its place. */
export function useRedo(moves: readonly Spot[]): Spot | undefined {
  const [longest, setLongest] = useState(moves);
  const onIt = moves.every(({ row, column }, at) => longest[at]?.row === row && longest[at].column === column);
  if (!onIt) setLongest(moves);
  return onIt ? longest[moves.length] : undefined;
}
