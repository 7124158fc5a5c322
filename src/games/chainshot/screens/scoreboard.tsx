import "./scoreboard.css";
import type { ReactNode } from "react";
import { uncheckedKey } from "../../../kernel/translate.ts";
import { useLocale } from "../../../ui/locale.ts";
import { countColours } from "../rules/position.ts";
import type { ChainShotState } from "../rules/state.ts";
import { Swatch } from "./tiles.tsx";

/** The panel beside the Chain Shot board that shows the score, and the tiles left of each colour. */
export function Scoreboard({ state: { score, position, palette } }: { readonly state: ChainShotState }): ReactNode {
  const { t, formatNumber } = useLocale();
  const counts = countColours(position);
  return (
    <section className="card chainshot-scoreboard">
      <p>
        <span className="caption">{t("stats.score")}</span> <b key={score}>{formatNumber(score)}</b>
      </p>
      <ul aria-label={t("stats.left")}>
        {palette.map((colour) => (
          <li key={colour} className={counts[colour] === 0 ? "gone" : undefined}>
            <Swatch colour={colour} />
            <span className="visually-hidden">{t(uncheckedKey(`colour.${colour}`))} </span>
            <b>{counts[colour]}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
