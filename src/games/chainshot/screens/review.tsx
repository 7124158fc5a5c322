import "./review.css";
import type { Remote } from "comlink";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { must } from "../../../kernel/result.ts";
import { Button } from "../../../ui/button.tsx";
import { Chart } from "../../../ui/chart.tsx";
import { SIGNS } from "../../../ui/icon.tsx";
import { useLocale } from "../../../ui/locale.ts";
import { ReviewCard, ReviewFrame, ReviewNotice } from "../../../ui/review.tsx";
import type { ReviewProps } from "../../../ui/screens.ts";
import { useWorker } from "../../../ui/use-worker.ts";
import { type Game, statesAlong } from "../rules/game.ts";
import type { ChainShot } from "../rules/index.ts";
import { groupAt } from "../rules/position.ts";
import { spawn } from "./spawn.ts";
import { Still } from "./tiles.tsx";
import type { Coach } from "./worker.ts";

const STEP_MS = 550;

interface Side {
  readonly name: string;
  /** Before each move, and after the last. */
  readonly games: readonly Game[];
}

const endOf = ({ games }: Side): Game => must(games.at(-1));

function SideAt({ side, step }: { readonly side: Side; readonly step: number }): ReactNode {
  const { formatNumber } = useLocale();
  const game = side.games[step] ?? endOf(side);
  const next = endOf(side).moves[step];
  return (
    <figure>
      <figcaption className="spread">
        <span className="caption clipped">{side.name}</span> <b>{formatNumber(game.score)}</b>
      </figcaption>
      <Still game={game} lit={next && groupAt(game.position, next)} label={side.name} />
    </figure>
  );
}

function Compared({ own, best }: { readonly own: Side; readonly best: Side }): ReactNode {
  const { t, formatNumber } = useLocale();
  const sides = [own, best];
  const last = Math.max(...sides.map(({ games }) => games.length - 1));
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
  const chartOf = (name: string, measure: (game: Game) => number): ReactNode => (
    <ReviewCard title={name}>
      <Chart
        label={name}
        series={sides.map((side) => ({ name: side.name, values: side.games.map(measure) }))}
        cursor={step}
        onPick={go}
      />
    </ReviewCard>
  );
  return (
    <div className="chainshot-review">
      <ReviewFrame
        stats={[
          ...sides.map((side) => ({
            label: side.name,
            value: formatNumber(endOf(side).score),
            about: t("study.biggest", { tiles: endOf(side).biggest }),
          })),
          {
            label: t("study.gap"),
            value: formatNumber(Math.abs(lead)),
            about: t(lead >= 0 ? "study.ahead" : "study.behind"),
            tone: lead >= 0 ? "good" : undefined,
          },
        ]}
        board={
          <div className="chainshot-pair">
            <SideAt side={own} step={step} />
            <SideAt side={best} step={step} />
          </div>
        }
        steps={{ count: last + 1, at: step, label: t("study.move", { move: step, moves: last }), go }}
        remark={
          <div className="spread">
            <p className="soft">{t("study.about")}</p>
            <Button icon={running ? SIGNS.pause : SIGNS.play} hotkey="K" onClick={toggle}>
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

/** The player's line beside the solver's, from the same board. */
export function Review({ client: { view, names }, seat, clientAt }: ReviewProps<ChainShot>): ReactNode {
  const { t } = useLocale();
  const [start] = useState(() => clientAt(0).view);
  const ask = useMemo(
    () => async (coach: Remote<Coach>) => statesAlong(start, (await coach.review(start.position)).moves),
    [start],
  );
  const best = useWorker(spawn, ask);
  if (!best) return <ReviewNotice />;
  return (
    <Compared
      own={{ name: names[seat] ?? "", games: statesAlong(start, view.moves) }}
      best={{ name: t("study.solver"), games: best }}
    />
  );
}
