import "./scoreboard.css";
import type { ReactNode } from "react";
import { uncheckedKey } from "../../../kernel/translate.ts";
import { useLocale } from "../../../ui/locale.ts";
import { countColours } from "../rules/position.ts";
import type { ChainShotState } from "../rules/state.ts";
import { cutOf } from "./art/cuts.ts";
import { GemColumn } from "./art/gems.tsx";

/** A colour's bar is full at this many times an even share of the board. */
const FULL_BAR = 1.25;

/** The panels beside the Chain Shot board that show the score, and the gems left of each colour. */
export function Scoreboard({ state }: { readonly state: ChainShotState }): ReactNode {
  const { t, formatNumber } = useLocale();
  const { score, position, palette, width, height } = state;
  const counts = countColours(position);
  const full = Math.max((FULL_BAR * width * height) / palette.length, ...counts);
  return (
    <div className="chainshot-scoreboard">
      <p className="card chainshot-score">
        <span className="caption">{t("stats.score")}</span> <b key={score}>{formatNumber(score)}</b>
      </p>
      <ul className="card chainshot-counts" aria-label={t("stats.left")}>
        {palette.map((colour) => (
          <li key={colour} className={counts[colour] === 0 ? "gone" : undefined}>
            <GemColumn colours={`${colour}`} />
            <span className="visually-hidden">{t(uncheckedKey(`colour.${colour}`))} </span>
            <span className="chainshot-bar">
              <i style={{ width: `${(100 * (counts[colour] ?? 0)) / full}%`, color: cutOf(colour).tones[3] }} />
            </span>
            <b>{counts[colour]}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
