// The page that lists a game's ladder: each step, with its stars.

import "./ladder-page.css";
import padlock from "game-icon:padlock";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Link, Redirect } from "wouter";
import { formatStep, type LadderStep, MAX_STARS } from "../../games/ladder.ts";
import type { Manifest } from "../../games/manifest.ts";
import { Icon } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import { Stars } from "../../ui/stars.tsx";
import { ADDRESS } from "../shell/addresses.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { Page } from "../shell/page.tsx";
import { LadderSummary } from "./ladder-summary.tsx";
import { type ProgressWithMatches, useProgress } from "./use-ladder.ts";

interface StepCardProps {
  readonly game: Manifest;
  readonly step: LadderStep;
  readonly index: number;
  readonly progress: ProgressWithMatches;
}

function StepCard({ game, step, index, progress: { stars, reached, next } }: StepCardProps): ReactNode {
  const t = useText();
  const locked = index > reached;
  const earned = stars[index] ?? 0;
  const { name, about } = formatStep(step, t);
  const content = (
    <>
      <b className="ladder-number">{index + 1}</b>
      <span className="ladder-step-text wraps">
        <b>{name}</b> <small className="soft">{about}</small>
      </span>
      {locked ? (
        <span role="img" className="soft" aria-label={t("ladder.locked")}>
          <Icon path={padlock} />
        </span>
      ) : (
        <Stars earned={earned} total={MAX_STARS} />
      )}
    </>
  );
  if (locked) return <div className="card ladder-step locked">{content}</div>;
  return (
    <Link
      href={ADDRESS.step(game.id, step.id)}
      className={clsx("card ladder-step", index === next && "current", earned > 0 && "passed")}
      aria-current={index === next && "step"}
    >
      {content}
    </Link>
  );
}

export default function LadderPage({ game }: { readonly game: Manifest }): ReactNode {
  const t = useText();
  const { steps, page } = useLazyModule(game.ladder);
  const progress = useProgress(game);
  if (page) return <Redirect replace to={ADDRESS.extraPage(game.id, page)} />;
  const back = (
    <Link href={ADDRESS.game(game.id)} className="button">
      {t("name")}
    </Link>
  );
  return (
    <Page title={t("ladder.title")} actions={back}>
      {progress && (
        <>
          <LadderSummary game={game} progress={progress} />
          <ol className="ladder-steps">
            {steps.map((step, index) => (
              <li key={step.id}>
                <StepCard game={game} step={step} index={index} progress={progress} />
              </li>
            ))}
          </ol>
        </>
      )}
    </Page>
  );
}
