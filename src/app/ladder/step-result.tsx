// The parts of the end screen for a step of a ladder: its stars and goals, and the buttons that lead on.

import "./step-result.css";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { formatStep, MAX_STARS, starLimitOf, starsOf } from "../../games/ladder.ts";
import type { Manifest } from "../../games/manifest.ts";
import type { Match } from "../../kernel/match.ts";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { StarGoals, Stars } from "../../ui/stars.tsx";
import { ADDRESS } from "../shell/addresses.ts";
import { startStep } from "./start-step.ts";
import { type MatchStep, useMatchStep } from "./use-ladder.ts";

export interface StepResult extends MatchStep {
  readonly stars: number;
  /** The match could not earn every star, as after a hint. */
  readonly isLimited: boolean;
  /** Where the first star does not ask for a win, it decides how the match went, in place of the outcome. */
  readonly personalResult: "won" | "lost" | undefined;
}

/** Returns what a finished match earned, if it is an attempt at a step. An online match leads on by a rematch instead. */
export function useStepResult(game: Manifest, match: Match, online = false): StepResult | undefined {
  const matchStep = useMatchStep(game, match);
  if (!matchStep || online) return undefined;
  const { ladder, step } = matchStep;
  const attempt = { ...match.header, result: match.result };
  const stars = starsOf(ladder, step, attempt);
  const byStars = stars > 0 ? "won" : "lost";
  return {
    ...matchStep,
    stars,
    isLimited: starLimitOf(ladder, step, attempt) < MAX_STARS,
    personalResult: step.goals[0] === "win" ? undefined : byStars,
  };
}

export function StepStars({ step, index, stars, isLimited }: StepResult): ReactNode {
  const t = useText();
  const { name, goals } = formatStep(step, t);
  return (
    <div className="step-stars">
      <Stars earned={stars} total={MAX_STARS} />
      <div>
        <h3 className="caption">{t("ladder.stepNamed", { step: index + 1, name })}</h3>
        <StarGoals goals={goals} earned={stars} />
        {isLimited && <small className="soft">{t("ladder.limited")}</small>}
      </div>
    </div>
  );
}

interface StepButtonsProps extends StepResult {
  readonly game: Manifest;
  readonly match: Match;
}

/** The main button is the next step once this one is passed, and otherwise another try. */
export function StepButtons({
  game,
  ladder,
  index,
  step,
  stars,
  match: { rules, options, players },
}: StepButtonsProps): ReactNode {
  const t = useText();
  const next = ladder.steps[index + 1];
  return (
    <>
      {stars > 0 && (
        <Link href={next ? ADDRESS.step(game.id, next.id) : ADDRESS.ladder(game.id)} className="button primary large">
          {t(next ? "ladder.next" : "ladder.complete")}
        </Link>
      )}
      <Button
        primary={stars === 0}
        className="large"
        onClick={() => startStep(rules, step, { game: game.id, options, players })}
      >
        {t(stars === 0 ? "ladder.retry" : "end.again")}
      </Button>
    </>
  );
}
