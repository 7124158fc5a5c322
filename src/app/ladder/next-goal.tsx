// The line in a match's header that says what the next star of the step asks for.

import type { ReactNode } from "react";
import { formatGoal, meetsGoal, starLimitOf } from "../../games/ladder.ts";
import type { Match } from "../../kernel/match.ts";
import { useText } from "../../ui/locale.ts";
import { Stars } from "../../ui/stars.tsx";
import type { LadderPosition } from "./use-ladder.ts";

export function NextGoal({
  position: { ladder, step },
  match,
}: {
  readonly position: LadderPosition;
  readonly match: Match;
}): ReactNode {
  const t = useText();
  const soFar = match.result ?? { outcome: { winners: [] }, stats: match.stats };
  const goals = step.goals.slice(0, starLimitOf(ladder, step, match.header));
  const next = goals.find((goal) => !meetsGoal(goal, soFar));
  return (
    <>
      <Stars earned={next ? goals.indexOf(next) : goals.length} total={goals.length} />{" "}
      {next ? formatGoal(next, t) : t("ladder.goalsMet")}
    </>
  );
}
