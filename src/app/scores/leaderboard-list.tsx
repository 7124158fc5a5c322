// Renders the rows of a leaderboard, local or from the server. Each row links to its replay.

import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Scoring } from "../../kernel/game.ts";
import type { Mark } from "../../kernel/record.ts";
import { formatScore } from "../../kernel/score.ts";
import { Icon, UI_ICONS } from "../../ui/icon.tsx";
import { useLocale } from "../../ui/locale.ts";
import { Marks } from "../saved/match-title.tsx";
import { formatDate } from "../shell/format-date.ts";

export interface LeaderboardListRow {
  readonly rank?: number;
  readonly name: string;
  readonly score: number;
  readonly time: number;
  readonly marks: readonly Mark[];
  readonly replay: string;
}

export function LeaderboardList({
  scoring,
  results,
}: {
  readonly scoring: Scoring;
  readonly results: readonly LeaderboardListRow[];
}): ReactNode {
  const { t, language } = useLocale();
  return (
    <ol className="leaderboard">
      {results.map(({ rank, name, score, time, marks, replay }, index) => (
        <li key={index}>
          <Link href={replay} title={t("replay.title")}>
            <span className={rank === 1 ? "leaderboard-rank first" : "leaderboard-rank"}>{rank ?? "–"}</span>
            <span className="leaderboard-player">
              <b className="wraps">{name}</b>
              <small className="soft">{formatDate(time, language, false)}</small>
              <Marks marks={marks} />
            </span>
            <strong>{formatScore(scoring, score, t)}</strong>
            <Icon path={UI_ICONS.play} />
          </Link>
        </li>
      ))}
    </ol>
  );
}
