// The displays round a SameGame playfield: score and stats, incoming garbage, and rounds won.

import link from "game-icon:linked-rings";
import speedometer from "game-icon:speedometer";
import stairs from "game-icon:stairs";
import stopwatch from "game-icon:stopwatch";
import { clsx } from "clsx";
import { memo, type ReactNode, type Ref } from "react";
import { Icon } from "../../../ui/icon.tsx";
import { useLocale, useText } from "../../../ui/locale.ts";
import type { Garbage, Series } from "../rules/engine/stack.ts";
import type { HudState } from "./live/hud-state.ts";

/** The stop time that fills its bar, in frames. */
const FULL_STOP = 180;
const MAX_SHOWN = 6;
const STAT_ICONS = { level: stairs, speed: speedometer, bestChain: link, stop: stopwatch };

function Stat({ name, children }: { readonly name: keyof typeof STAT_ICONS; readonly children: ReactNode }): ReactNode {
  const label = useText()(`hud.${name}`);
  return (
    <div className={name}>
      <dt title={label}>
        <Icon path={STAT_ICONS[name]} />
        <span>{label}</span>
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

interface HudProps extends Pick<HudState, "score" | "level" | "speed" | "bestChain" | "stop"> {
  readonly name: string | undefined;
  readonly scoreRef?: Ref<HTMLElement>;
}

export const Hud = memo(function Hud({ name, score, level, speed, bestChain, stop, scoreRef }: HudProps): ReactNode {
  const { t, formatNumber } = useLocale();
  return (
    <div className="panels-hud">
      <div className="card panels-score">
        <h3>{name}</h3>
        <p>
          <span className="visually-hidden">{t("stats.score")} </span>
          <b key={score} ref={scoreRef}>
            {formatNumber(score)}
          </b>
        </p>
      </div>
      <dl className="card panels-stats">
        <Stat name="level">{level}</Stat>
        <Stat name="speed">{speed}</Stat>
        <Stat name="bestChain">{bestChain > 0 ? `×${bestChain}` : "–"}</Stat>
        <Stat name="stop">
          <progress aria-label={t("hud.stop")} max={FULL_STOP} value={stop} />
        </Stat>
      </dl>
    </div>
  );
});

interface IncomingGarbageProps {
  readonly garbage: readonly Garbage[];
  readonly ref?: Ref<HTMLDivElement>;
}

/** The garbage blocks on their way to a playfield. */
export function IncomingGarbage({ garbage, ref }: IncomingGarbageProps): ReactNode {
  const t = useText();
  return (
    <div ref={ref} className="panels-incoming" role="img" aria-label={t("hud.incoming", { count: garbage.length })}>
      {garbage.slice(0, MAX_SHOWN).map(({ width, height, growing }, index) => (
        <i
          key={index}
          className={clsx(height > 1 && "tall", growing && "growing")}
          style={{ width: `${width * 3.4}%` }}
        >
          {height > 1 && height}
        </i>
      ))}
      {garbage.length > MAX_SHOWN && <b>+{garbage.length - MAX_SHOWN}</b>}
    </div>
  );
}

/** A dot for each round that the match takes to win, filled once that round is won. */
export function RoundWins({ series: { won, toWin } }: { readonly series: Series }): ReactNode {
  const t = useText();
  return (
    <div className="panels-round-wins" role="img" aria-label={t("hud.rounds", { won, toWin })}>
      {Array.from({ length: toWin }, (_, index) => (
        <i key={index} className={clsx(index < won && "won")} />
      ))}
    </div>
  );
}
