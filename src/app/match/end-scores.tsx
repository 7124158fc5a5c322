// The row of scores on the end screen, with the "best result yet" badge and the match's marks.

import { type ReactNode, useMemo } from "react";
import type { Seat } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { must } from "../../kernel/result.ts";
import { formatScore, scoreOf } from "../../kernel/score.ts";
import { useText } from "../../ui/locale.ts";
import type { MatchClient } from "../../ui/match-client.ts";
import { Marks } from "../saved/match-title.tsx";
import type { MatchSummary } from "../saved/storage/summary.ts";
import { leaderboardsOf } from "../scores/local-leaderboards.ts";

/** Whether the match comes first in a local leaderboard that holds other matches too. */
function isNewBest({ rules, header: { id, game } }: Match, saved: readonly MatchSummary[]): boolean {
  const matches = saved.filter((match) => match.game === game);
  return leaderboardsOf(rules, matches).some(({ rows }) => {
    const ranked = rows.filter(({ rank }) => rank !== undefined);
    return ranked[0]?.match.id === id && ranked.some(({ match }) => match.id !== id);
  });
}

export function EndScores({
  client,
  match,
  saved,
  headline,
}: {
  readonly client: MatchClient;
  readonly match: Match;
  /** All the saved matches, once they have been read. */
  readonly saved: readonly MatchSummary[] | undefined;
  readonly headline?: string;
}): ReactNode {
  const t = useText();
  const best = useMemo(() => saved && isNewBest(match, saved), [match, saved]);
  const usual = match.rules.scoring(match.options, match.players.length);
  const scoring = { ...usual, stat: headline ?? usual.stat };
  const { names, mySeats } = client;
  const rankOf = (seat: Seat): number => client.result?.outcome.placings?.[seat] ?? 0;
  const seats = match.rules.cooperative
    ? [mySeats[0] ?? 0]
    : [...names.keys()].toSorted((a, b) => rankOf(a) - rankOf(b));
  return (
    <p className="row end-scores">
      {seats.map((seat) => {
        const score = scoreOf(scoring, must(client.result), seat);
        return (
          score !== undefined && (
            <span key={seat} className="pill">
              {seats.length > 1 && <span>{names[seat]}</span>} <b>{formatScore(scoring, score, t)}</b>
            </span>
          )
        );
      })}
      {best && <span className="pill golden">{t("scores.newBest")}</span>}
      <Marks marks={match.record.marks} />
    </p>
  );
}
