// The review of a finished Chain Shot match: replays the player's moves beside the solver's, from the same board.

import "./review.css";
import type { Remote } from "comlink";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { must } from "../../../kernel/result.ts";
import { Button } from "../../../ui/button.tsx";
import { Chart } from "../../../ui/chart.tsx";
import { UI_ICONS } from "../../../ui/icon.tsx";
import { useLocale } from "../../../ui/locale.ts";
import { ReviewCard, ReviewFrame, ReviewNotice } from "../../../ui/review.tsx";
import type { ReviewProps } from "../../../ui/screens.ts";
import { useWorker } from "../../../ui/use-worker.ts";
import type { ChainShot } from "../rules/index.ts";
import { groupAt } from "../rules/position.ts";
import { type ChainShotState, statesAlong } from "../rules/state.ts";
import { StaticBoard } from "./art/gem-case.tsx";
import { spawn } from "./spawn-worker.ts";
import type { Coach } from "./worker.ts";

const STEP_MS = 550;

interface PlayedLine {
  readonly name: string;
  /** The state before each move, and after the last. */
  readonly states: readonly ChainShotState[];
}

const endOf = ({ states }: PlayedLine): ChainShotState => must(states.at(-1));

function LineAt({ line, step }: { readonly line: PlayedLine; readonly step: number }): ReactNode {
  const { formatNumber } = useLocale();
  const state = line.states[step] ?? endOf(line);
  const next = endOf(line).moves[step];
  return (
    <figure>
      <figcaption className="spread">
        <span className="caption wraps">{line.name}</span> <b>{formatNumber(state.score)}</b>
      </figcaption>
      <StaticBoard state={state} highlighted={next && groupAt(state.position, next)} label={line.name} />
    </figure>
  );
}

function Comparison({ own, best }: { readonly own: PlayedLine; readonly best: PlayedLine }): ReactNode {
  const { t, formatNumber } = useLocale();
  const lines = [own, best];
  const last = Math.max(...lines.map(({ states }) => states.length - 1));
  const [step, setStep] = useState(0);
  const [playing, setPlaying] = useState(false);
  const running = playing && step < last;
  useEffect(() => {
    const timer = running ? setTimeout(() => setStep(step + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [running, step]);
  const go = (to: number): void => {
    setPlaying(false);
    setStep(to);
  };
  const toggle = (): void => {
    if (step === last) setStep(0);
    setPlaying(!running);
  };
  const lead = endOf(own).score - endOf(best).score;
  const chartOf = (name: string, measure: (state: ChainShotState) => number): ReactNode => (
    <ReviewCard title={name}>
      <Chart
        label={name}
        series={lines.map((line) => ({ name: line.name, values: line.states.map(measure) }))}
        cursor={step}
        onPick={go}
      />
    </ReviewCard>
  );
  return (
    <div className="chainshot-review">
      <ReviewFrame
        stats={[
          ...lines.map((line) => ({
            label: line.name,
            value: formatNumber(endOf(line).score),
            about: t("study.biggest", { tiles: endOf(line).biggest }),
          })),
          {
            label: t("study.gap"),
            value: formatNumber(Math.abs(lead)),
            about: t(lead === 0 ? "study.tie" : lead > 0 ? "study.ahead" : "study.behind"),
            tone: lead >= 0 ? "good" : undefined,
          },
        ]}
        board={
          <div className="chainshot-pair">
            <LineAt line={own} step={step} />
            <LineAt line={best} step={step} />
          </div>
        }
        steps={{ count: last + 1, at: step, label: t("study.move", { move: step, moves: last }), go }}
        remark={
          <div className="spread chainshot-review-remark">
            <p className="soft">{t("study.about")}</p>
            <Button icon={running ? UI_ICONS.pause : UI_ICONS.play} hotkey="K" onClick={toggle}>
              {t(running ? "study.pause" : "study.play")}
            </Button>
          </div>
        }
      >
        {chartOf(t("stats.score"), ({ score }) => score)}
        {chartOf(t("stats.left"), ({ position }) => position.flat().length)}
      </ReviewFrame>
    </div>
  );
}

export function Review({ client: { view, names }, seat, viewAt }: ReviewProps<ChainShot>): ReactNode {
  const { t } = useLocale();
  const [start] = useState(() => viewAt(0));
  const ask = useMemo(
    () => async (coach: Remote<Coach>) => statesAlong(start, (await coach.review(start.position)).moves),
    [start],
  );
  const best = useWorker(spawn, ask);
  if (!best) return <ReviewNotice />;
  return (
    <Comparison
      own={{ name: names[seat] ?? "", states: statesAlong(start, view.moves) }}
      best={{ name: t("study.solver"), states: best }}
    />
  );
}
