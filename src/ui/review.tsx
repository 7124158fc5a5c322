// The layout that every game's review of a match uses: key stats, a board to step through, and cards beside it.

import "./review.css";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { UI_ICONS } from "./icon.tsx";
import { useText } from "./locale.ts";
import { useHotkeys } from "./use-hotkeys.ts";

export interface ReviewStat {
  readonly label: string;
  readonly value: string;
  readonly about?: string;
  readonly tone?: "good" | "bad";
}

export interface Steps {
  readonly count: number;
  readonly at: number;
  /** Names the step that is shown, such as "Shot 12 of 40". */
  readonly label: string;
  readonly go: (step: number) => void;
}

interface ReviewFrameProps {
  /** The few stats that sum the match up. */
  readonly stats: readonly ReviewStat[];
  /** Drawn in a box that is a size container named `stage`, square unless `--review-shape` says otherwise. */
  readonly board: ReactNode;
  readonly steps?: Steps;
  /** The comment on the step that is shown. */
  readonly remark?: ReactNode;
  /** `ReviewCard`s, such as charts. */
  readonly children: ReactNode;
}

function StepControls({ steps: { count, at, label, go } }: { readonly steps: Steps }): ReactNode {
  const t = useText();
  const by = (steps: number) => () => go(Math.max(0, Math.min(count - 1, at + steps)));
  useHotkeys({ arrowleft: by(-1), j: by(-1), arrowright: by(1), l: by(1), home: by(-count), end: by(count) });
  return (
    <div className="review-steps">
      <Button icon={UI_ICONS.previous} label={t("ui.stepBack")} onClick={by(-1)} />
      <label>
        <b>{label}</b>
        <input
          type="range"
          aria-valuetext={label}
          min={0}
          max={count - 1}
          value={at}
          onChange={({ target }) => go(Number(target.value))}
        />
      </label>
      <Button primary icon={UI_ICONS.next} label={t("ui.stepOn")} onClick={by(1)} />
    </div>
  );
}

/** The arrow keys, J, L, Home and End move between the steps. */
export function ReviewFrame({ stats, board, steps, remark, children }: ReviewFrameProps): ReactNode {
  return (
    <div className="review">
      <dl className="review-stats">
        {stats.map(({ label, value, about, tone }) => (
          <div key={label} className="card">
            <dt className="caption">{label}</dt>
            <dd>
              <strong className={tone && `tone-${tone}`}>{value}</strong>
              {about && <small className="soft">{about}</small>}
            </dd>
          </div>
        ))}
      </dl>
      <section className="card stack review-main">
        <div className="review-board">{board}</div>
        {steps && <StepControls steps={steps} />}
        {remark && (
          <div className="review-remark" aria-live="polite">
            {remark}
          </div>
        )}
      </section>
      <div className="stack review-cards">{children}</div>
    </div>
  );
}

export function ReviewCard({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactNode {
  return (
    <section className="card review-card">
      <h2 className="caption">{title}</h2>
      {children}
    </section>
  );
}

/** Shown in place of a review: `text` if there is nothing to review, or else a progress bar while it is computed. */
export function ReviewNotice({ text }: { readonly text?: string }): ReactNode {
  const t = useText();
  return (
    <div className="card notice-card stack" role="status">
      <h2>{text ?? t("ui.reviewing")}</h2>
      {!text && <progress aria-label={t("ui.reviewing")} />}
    </div>
  );
}
