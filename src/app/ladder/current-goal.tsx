// The line in a match's header that gives the goal which the player is now playing for.

import type { ReactNode } from "react";
import { formatGoal, goalInPlay, starLimitOf } from "../../games/ladder.ts";
import type { Match } from "../../kernel/match.ts";
import { useText } from "../../ui/locale.ts";
import { StarsAtStake } from "../../ui/stars.tsx";
import type { MatchStep } from "./use-ladder.ts";

export function CurrentGoal({ ladder, step, match }: MatchStep & { readonly match: Match }): ReactNode {
  const t = useText();
  const goals = step.goals.slice(0, starLimitOf(ladder, step, match.header));
  const goal = goalInPlay(goals, match.stats);
  return (
    <>
      <StarsAtStake count={goals.indexOf(goal) + 1} /> {formatGoal(goal, t)}
    </>
  );
}
