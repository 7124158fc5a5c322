// The stars of a ladder's step: a row of them, and the list of goals that earn them.

import "./stars.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useText } from "./locale.ts";

const STAR = "M12 2.2l3 6.3 6.8.9-5 4.8 1.3 6.8-6.1-3.3L5.9 21l1.3-6.8-5-4.8L9 8.5z";

/** An earned star is filled, and any other is only an outline. */
function Star({ earned }: { readonly earned: boolean }): ReactNode {
  return (
    <svg className={clsx("star", earned && "earned")} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}

export function Stars({ earned, total }: { readonly earned: number; readonly total: number }): ReactNode {
  const t = useText();
  return (
    <span className="stars" role="img" aria-label={t("ui.stars.count", { count: earned, total })}>
      {Array.from({ length: total }, (_, index) => (
        <Star key={index} earned={index < earned} />
      ))}
    </span>
  );
}

/** The stars that a goal is worth. They are outlines, since a match earns nothing until it ends. */
export function StarsAtStake({ count }: { readonly count: number }): ReactNode {
  const t = useText();
  return (
    <span className="stars" role="img" aria-label={t("ui.stars.atStake", { count })}>
      {Array.from({ length: count }, (_, index) => (
        <Star key={index} earned={false} />
      ))}
    </span>
  );
}

/** One star and a count, for a whole ladder. */
export function StarCount({ earned, total }: { readonly earned: number; readonly total: number }): ReactNode {
  const t = useText();
  return (
    <span className="pill" role="img" aria-label={t("ui.stars.count", { count: earned, total })}>
      <Star earned={earned > 0} />
      {earned}/{total}
    </span>
  );
}

/** Lists what each star asks for. The first `earned` are shown as earned. */
export function StarGoals({
  goals,
  earned,
}: {
  readonly goals: readonly string[];
  readonly earned: number;
}): ReactNode {
  const t = useText();
  return (
    <ol className="star-goals" aria-label={t("ui.stars.goals")}>
      {goals.map((goal, index) => (
        <li key={index}>
          <Star earned={index < earned} />
          <span>
            {goal}
            {index < earned && <span className="visually-hidden"> {t("ui.stars.earned")}</span>}
          </span>
        </li>
      ))}
    </ol>
  );
}
