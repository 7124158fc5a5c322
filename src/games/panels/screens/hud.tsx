// The displays round a SameGame playfield: score and stats, incoming garbage, and rounds won.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { typedEntries } from "../../../kernel/typed-entries.ts";
import { useLocale, useText } from "../../../ui/locale.ts";
import type { Garbage, Series } from "../rules/engine/stack.ts";
import type { HudState } from "./live/hud-state.ts";

/** The stop time that fills its bar, in frames. */
const FULL_STOP = 180;
const MAX_SHOWN = 6;

export function Hud({ name, hud }: { readonly name: string | undefined; readonly hud: HudState }): ReactNode {
  const { t, formatNumber } = useLocale();
  const { score, level, speed, bestChain, stop } = hud;
  const stats = { level, speed, bestChain: bestChain > 0 ? `×${bestChain}` : "–" };
  return (
    <>
      <div className="card panels-score">
        <h3 className="caption">{name}</h3>
        <p>
          <span className="visually-hidden">{t("stats.score")} </span>
          <b>{formatNumber(score)}</b>
        </p>
      </div>
      <dl className="card panels-stats">
        {typedEntries(stats).map(([key, value]) => (
          <div key={key}>
            <dt className="soft">{t(`hud.${key}`)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        <div className="panels-stop">
          <dt className="soft">{t("hud.stop")}</dt>
          <dd>
            <progress aria-label={t("hud.stop")} max={FULL_STOP} value={stop} />
          </dd>
        </div>
      </dl>
    </>
  );
}

/** The garbage blocks on their way to a playfield. */
export function IncomingGarbage({ garbage }: { readonly garbage: readonly Garbage[] }): ReactNode {
  const t = useText();
  return (
    <div className="panels-incoming" role="img" aria-label={t("hud.incoming", { count: garbage.length })}>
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
