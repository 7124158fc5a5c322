// The review of a finished Sunken Island match: the team's chance of winning after each turn, and its worst drops.

import "./coach.css";
import type { Remote } from "comlink";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import type { HistoryLine } from "../../../../kernel/narrator.ts";
import { must } from "../../../../kernel/result.ts";
import { Button } from "../../../../ui/button.tsx";
import { Chart } from "../../../../ui/chart.tsx";
import { HistoryText } from "../../../../ui/history.tsx";
import { useText } from "../../../../ui/locale.ts";
import { ReviewCard, ReviewFrame, ReviewNotice } from "../../../../ui/review.tsx";
import type { ReviewProps } from "../../../../ui/screens.ts";
import { useWorker } from "../../../../ui/use-worker.ts";
import { criticalTiles } from "../../rules/flooding.ts";
import type { SunkenIsland } from "../../rules/index.ts";
import { endingFrames, IslandMap } from "../map/island-map.tsx";
import { turnsOf } from "../turns.ts";
import { percentOf } from "./overlays.tsx";
import { spawnCoachWorker } from "./spawn-worker.ts";
import type { Coach } from "./worker.ts";

/**
 * A drop in the chance of winning is marked if it is at least this many percentage points, and is among the worst few.
 */
const MIN_DROP = 3;
const MARKED_DROPS = 3;

/** Step 0 shows the island at the start, and step N the island after turn N. */
export function Review({ client, viewAt }: ReviewProps<SunkenIsland>): ReactNode {
  const t = useText();
  const { log, options, names } = client;
  const [at, go] = useState(0);
  const turns = useMemo(() => turnsOf({ log, options }), [log, options]);
  const views = useMemo(() => [0, ...turns.map(({ length }) => length)].map(viewAt), [turns, viewAt]);
  const shares = useWorker(
    spawnCoachWorker,
    useCallback((coach: Remote<Coach>) => coach.winChanceOf(views), [views]),
  );
  if (turns.length === 0) return <ReviewNotice text={t("coach.noTurn")} />;
  if (!shares) return <ReviewNotice />;

  const chances = shares.map(percentOf);
  const changeOn = (turn: number) => ({ turn, from: chances[turn - 1] ?? 0, to: chances[turn] ?? 0 });
  const linesOf = (turn: number): HistoryLine[] =>
    turns[turn - 1]?.events.flatMap((event) => client.narrate(event)) ?? [];
  const causeOf = (turn: number): HistoryLine[] => {
    const badLines = linesOf(turn).filter(({ tone }) => tone === "bad");
    return badLines.length > 0 ? badLines : linesOf(turn).filter(({ tone }) => tone === "warm");
  };
  const drops = turns
    .map((_, index) => changeOn(index + 1))
    .filter(({ from, to }) => from - to >= MIN_DROP)
    .toSorted((a, b) => b.from - b.to - (a.from - a.to))
    .slice(0, MARKED_DROPS);
  const [worst] = drops;
  const best = Math.max(...chances);
  const peak = chances.indexOf(best);
  const { island, ending } = must(views[at]);
  const renderLines = (lines: readonly HistoryLine[]): ReactNode =>
    lines.map((line, index) => <HistoryText key={index} line={line} names={names} />);

  return (
    <ReviewFrame
      stats={[
        { label: t("coach.atStart"), value: t("coach.percent", { percent: chances[0] }), about: t("coach.estimate") },
        {
          label: t("coach.atBest"),
          value: t("coach.percent", { percent: best }),
          about: t(peak > 0 ? "coach.afterTurn" : "coach.estimate", { turn: peak }),
        },
        {
          label: t("coach.worst"),
          value: worst ? `−${worst.from - worst.to}` : "0",
          about: worst ? t("coach.onTurn", worst) : t("coach.noDrop"),
          tone: worst ? "bad" : "good",
        },
      ]}
      board={
        <div className="fit">
          <IslandMap
            island={island}
            names={names}
            frames={{ danger: criticalTiles(island), ...endingFrames(ending) }}
          />
        </div>
      }
      steps={{
        count: views.length,
        at,
        go,
        label: at === 0 ? t("coach.atStart") : t("history.turn", { turn: at, name: names[(at - 1) % names.length] }),
      }}
      remark={
        <>
          <p>
            <b>{at === 0 ? t("coach.opening", { percent: chances[0] }) : t("coach.change", changeOn(at))}</b>
          </p>
          <p className="island-sentences">{renderLines(linesOf(at))}</p>
        </>
      }
    >
      <ReviewCard title={t("coach.chances")}>
        <Chart
          label={t("coach.chances")}
          max={100}
          series={[{ name: t("coach.series"), values: chances }]}
          flags={drops.map(({ turn }) => turn)}
          ends={[t("coach.atStart"), t("coach.last")]}
          cursor={at}
          onPick={go}
        />
      </ReviewCard>
      {worst && (
        <ReviewCard title={t("coach.drops")}>
          <div className="stack island-drops island-sentences">
            {drops
              .toSorted((a, b) => a.turn - b.turn)
              .map((drop) => (
                <Button key={drop.turn} onClick={() => go(drop.turn)}>
                  {t("coach.drop", drop)}
                  <small>{renderLines(causeOf(drop.turn))}</small>
                </Button>
              ))}
          </div>
        </ReviewCard>
      )}
    </ReviewFrame>
  );
}
