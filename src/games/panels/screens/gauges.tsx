import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useLocale, useText } from "../../../ui/locale.ts";
import type { Garbage, Series } from "../rules/engine/stack.ts";
import type { Readout } from "./live/readout.ts";

/** The stop time that fills its bar, in frames. */
const FULL_STOP = 180;
const MOST_SHOWN = 6;

export function Gauges({ name, readout }: { readonly name: string | undefined; readonly readout: Readout }): ReactNode {
  const { t, formatNumber } = useLocale();
  const { score, level, speed, bestChain, stop } = readout;
  const figures = { level, speed, bestChain: bestChain > 0 ? `×${bestChain}` : "–" };
  return (
    <>
      <div className="card panels-score">
        <h3 className="caption">{name}</h3>
        <p>
          <span className="unseen">{t("stats.score")} </span>
          <b>{formatNumber(score)}</b>
        </p>
      </div>
      <dl className="card panels-figures">
        {Object.entries(figures).map(([key, value]) => (
          <div key={key}>
            <dt className="soft">{t(`gauge.${key}`)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        <div className="panels-stop">
          <dt className="soft">{t("gauge.stop")}</dt>
          <dd>
            <progress aria-label={t("gauge.stop")} max={FULL_STOP} value={stop} />
          </dd>
        </div>
      </dl>
    </>
  );
}

/** The bad blocks on their way to a well. */
export function Coming({ garbage }: { readonly garbage: readonly Garbage[] }): ReactNode {
  const t = useText();
  return (
    <div className="panels-coming" role="img" aria-label={t("gauge.coming", { count: garbage.length })}>
      {garbage.slice(0, MOST_SHOWN).map(({ width, height, growing }, index) => (
        <i
          key={index}
          className={clsx(height > 1 && "tall", growing && "growing")}
          style={{ width: `${width * 3.4}%` }}
        >
          {height > 1 && height}
        </i>
      ))}
      {garbage.length > MOST_SHOWN && <b>+{garbage.length - MOST_SHOWN}</b>}
    </div>
  );
}

/** A pip for each round that the match takes to win. */
export function Pips({ series: { won, toWin } }: { readonly series: Series }): ReactNode {
  const t = useText();
  return (
    <div className="panels-pips" role="img" aria-label={t("gauge.rounds", { won, toWin })}>
      {Array.from({ length: toWin }, (_, index) => (
        <i key={index} className={clsx(index < won && "won")} />
      ))}
    </div>
  );
}
