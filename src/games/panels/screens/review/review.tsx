// The review of a SameGame match: a player's board at any frame, charts of score and height, and a list of chains.

import "./review.css";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { must } from "../../../../kernel/result.ts";
import { typedEntries } from "../../../../kernel/typed-entries.ts";
import { Button } from "../../../../ui/button.tsx";
import { Chart } from "../../../../ui/chart.tsx";
import { UI_ICONS } from "../../../../ui/icon.tsx";
import { useLocale } from "../../../../ui/locale.ts";
import { ReviewCard, ReviewFrame, ReviewNotice } from "../../../../ui/review.tsx";
import type { ReviewProps } from "../../../../ui/screens.ts";
import { ROWS } from "../../rules/engine/cell.ts";
import { FRAMES_PER_SECOND } from "../../rules/engine/levels.ts";
import { restore, type Snapshot } from "../../rules/engine/stack.ts";
import type { Panels } from "../../rules/index.ts";
import { formatFrameTime } from "../../text/time.ts";
import { useRenderer } from "../use-renderer.ts";
import { heightOf, startOf, timelineOf } from "./timeline.ts";

/** The number of points on a chart, however long the match. */
const SAMPLES = 80;
const MEASURES = {
  score: ({ score }: Snapshot) => score,
  height: heightOf,
  sent: ({ blocksSent }: Snapshot) => blocksSent,
};

function Frame({ stack, label }: { readonly stack: Snapshot; readonly label: string }): ReactNode {
  const [canvas, render] = useRenderer();
  useEffect(() => void render(restore(stack)), [render, stack]);
  return (
    <div className="panels-frame">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}

export function Review({ client, seat, viewAt }: ReviewProps<Panels>): ReactNode {
  const { log, names, options } = client;
  const { t, formatNumber } = useLocale();
  const { timeline, samples } = useMemo(() => {
    const timelines = names.map((_, who) => timelineOf(log, who, viewAt));
    const own = must(timelines[seat]);
    const frames = Array.from({ length: SAMPLES + 1 }, (_, rank) => Math.round((rank * own.lastFrame) / SAMPLES));
    return { timeline: own, samples: timelines.map(({ stackAt }) => frames.map(stackAt)) };
  }, [log, names, seat, viewAt]);
  const { firstFrame, lastFrame, chains } = timeline;
  const [frame, setFrame] = useState(options.puzzle ? firstFrame : lastFrame);
  /** The frame and the time at which playback began. Undefined while it is stopped. */
  const [playing, setPlaying] = useState<{ frame: number; time: number }>();
  const stack = useMemo(() => timeline.stackAt(frame), [timeline, frame]);
  useEffect(() => {
    if (!playing) return undefined;
    let request = requestAnimationFrame(function onFrame() {
      const due = playing.frame + Math.floor(((performance.now() - playing.time) * FRAMES_PER_SECOND) / 1000);
      setFrame(Math.min(lastFrame, due));
      if (due < lastFrame) request = requestAnimationFrame(onFrame);
      else setPlaying(undefined);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, lastFrame]);
  if (lastFrame === firstFrame) return <ReviewNotice text={t("analysis.nothing")} />;

  const go = (to: number): void => {
    setPlaying(undefined);
    setFrame(to);
  };
  const playFrom = (from: number): void =>
    setPlaying({ frame: from < lastFrame ? from : firstFrame, time: performance.now() });
  const sampleOf = (at: number): number => Math.round((SAMPLES * at) / lastFrame);
  const end = must(samples[seat]?.at(-1));
  const order = [seat, ...names.keys()].filter((who, rank) => rank === 0 || who !== seat);
  const measures = typedEntries(MEASURES).filter(([name]) => name !== "sent" || names.length > 1);
  return (
    <ReviewFrame
      stats={[
        { label: t("stats.score"), value: formatNumber(end.score) },
        { label: t("analysis.chains"), value: String(chains.length) },
        { label: t("stats.bestCombo"), value: String(end.bestCombo) },
      ]}
      board={<Frame stack={stack} label={t("hud.board", { name: names[seat] })} />}
      steps={{
        count: lastFrame + 1,
        at: frame,
        go,
        label: t("analysis.frame", { time: formatFrameTime(frame), frame }),
      }}
      remark={
        <div className="row panels-chains" aria-live="off">
          <Button
            icon={playing ? UI_ICONS.pause : UI_ICONS.play}
            onClick={() => (playing ? go(frame) : playFrom(frame))}
          >
            {t(playing ? "analysis.stop" : "analysis.play")}
          </Button>
          {chains.map((chain) => (
            <Button key={chain.frame} title={t("analysis.jump")} onClick={() => playFrom(startOf(timeline, chain))}>
              ×{chain.length} <small className="soft">{formatFrameTime(chain.frame)}</small>
            </Button>
          ))}
          {chains.length === 0 && <p className="soft">{t("analysis.noChain")}</p>}
        </div>
      }
    >
      {measures.map(([name, measure]) => (
        <ReviewCard key={name} title={t(`analysis.${name}`)}>
          <Chart
            label={t(`analysis.${name}`)}
            series={order.map((who) => ({ name: names[who] ?? "", values: samples[who]?.map(measure) ?? [] }))}
            max={name === "height" ? ROWS : undefined}
            ends={[formatFrameTime(0), formatFrameTime(lastFrame)]}
            cursor={sampleOf(frame)}
            flags={name === "score" ? chains.map((chain) => sampleOf(chain.frame)) : undefined}
            onPick={(rank) => go(Math.round((rank * lastFrame) / SAMPLES))}
          />
        </ReviewCard>
      ))}
    </ReviewFrame>
  );
}
