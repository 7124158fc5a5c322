// The labels that describe a saved match in a list: its title, its players' names and its marks.

import "./match-title.css";
import type { ReactNode } from "react";
import { formatClock } from "../../kernel/format-clock.ts";
import type { Seat } from "../../kernel/game.ts";
import { namePlayers } from "../../kernel/language.ts";
import { youAmong } from "../../kernel/player.ts";
import type { Mark } from "../../kernel/record.ts";
import type { Translate } from "../../kernel/translate.ts";
import { useLocale, useText } from "../../ui/locale.ts";
import { formatDate } from "../shell/format-date.ts";
import { localeFor } from "../shell/language.ts";
import { type MatchSummary, ownSeats } from "./storage/summary.ts";

export function playerNamesOf(match: MatchSummary, t: Translate): { names: string[]; you: Seat | undefined } {
  const you = youAmong(match.players, ownSeats(match));
  return { names: namePlayers(match.players, t, you), you };
}

/** A badge for each mark, such as "With a hint". */
export function Marks({ marks }: { readonly marks: readonly Mark[] }): ReactNode {
  const t = useText();
  return marks.map((mark) => (
    <small key={mark} className="pill">
      {t(`mark.${mark}`)}
    </small>
  ));
}

/** The game, the players and the date. */
export function MatchTitle({ match }: { readonly match: MatchSummary }): ReactNode {
  const { t, language } = useLocale();
  return (
    <p className="match-title">
      <b>{localeFor(language, match.game).t("name")}</b>
      <span className="wraps">{playerNamesOf(match, t).names.join(", ")}</span>
      <small className="soft">
        {formatDate(match.touched, language)}
        {!match.result && ` · ${t("saved.played", { time: formatClock(match.clock) })}`}
      </small>
    </p>
  );
}
