// The card that heads a game's page and its ladder: the game's picture, the next step, the stars so far, and "Play".

import "./ladder-summary.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { countStars, formatStep } from "../../games/ladder.ts";
import type { Manifest } from "../../games/manifest.ts";
import { must } from "../../kernel/result.ts";
import { useText } from "../../ui/locale.ts";
import { StarCount } from "../../ui/stars.tsx";
import { ADDRESS } from "../shell/addresses.ts";
import { GamePicture } from "../shell/game-picture.tsx";
import { useLazyModule } from "../shell/lazy-module.ts";
import { type ProgressWithMatches, unfinishedAttempt } from "./use-ladder.ts";

interface LadderSummaryProps {
  readonly game: Manifest;
  readonly progress: ProgressWithMatches;
  /** More links, beside "Play". */
  readonly children?: ReactNode;
}

export function LadderSummary({ game, progress, children }: LadderSummaryProps): ReactNode {
  const t = useText();
  const ladder = useLazyModule(game.ladder);
  const { stars, reached, next } = progress;
  const step = must(ladder.steps[next]);
  const { name, about } = formatStep(step, t);
  const place = t("ladder.stepOf", { step: next + 1, steps: stars.length });
  return (
    <section className="card ladder-summary" aria-label={t("ladder.title")}>
      <GamePicture game={game} />
      <div className="ladder-summary-body">
        <div className="spread">
          <p className="caption">{reached === stars.length ? t("ladder.complete") : place}</p>
          <StarCount {...countStars(progress)} />
        </div>
        <div className="ladder-track" aria-hidden="true">
          {stars.map((count, index) => (
            <i key={index} className={clsx(count > 0 && "passed", index === next && "next")} />
          ))}
        </div>
        <h2 className="wraps">{name}</h2>
        <p className="soft">{about}</p>
        <div className="button-row">
          <Link href={ADDRESS.nextStep(game.id)} className="button primary large">
            {t(unfinishedAttempt(ladder, step, progress) ? "saved.continue" : "nav.play")}
          </Link>
          {children}
        </div>
      </div>
    </section>
  );
}
