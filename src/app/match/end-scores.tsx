// The row of scores on the end screen, with the personal best and the match's marks.

import { type ReactNode, useMemo } from "react";
import type { Seat } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { must } from "../../kernel/result.ts";
import { categoryKey, formatScore, scoreOf } from "../../kernel/score.ts";
import { useText } from "../../ui/locale.ts";
import type { MatchClient } from "../../ui/match-client.ts";
import { Marks } from "../saved/match-title.tsx";
import type { MatchSummary } from "../saved/storage/summary.ts";
import { leaderboardsOf } from "../scores/local-leaderboards.ts";

/**
 * Returns the best score in the match's local leaderboard, and whether this match made it. There is none while the
 * leaderboard has no other ranked match.
 */
function personalBestOf(match: Match, saved: readonly MatchSummary[]): { score: number; isNew: boolean } | undefined {
  const { rules, options, players, header } = match;
  const category = categoryKey(rules.scoring(options, players.length).mode);
  const leaderboards = leaderboardsOf(
    rules,
    saved.filter(({ game }) => game === header.game),
  );
  const ranked = leaderboards.find(({ key }) => key === category)?.rows.filter(({ rank }) => rank !== undefined) ?? [];
  const [best] = ranked;
  const hasOthers = ranked.some((row) => row.match.id !== header.id);
  return best && hasOthers ? { score: best.score, isNew: best.match.id === header.id } : undefined;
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
  const best = useMemo(() => saved && personalBestOf(match, saved), [match, saved]);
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
      {best?.isNew && <span className="pill golden">{t("scores.newBest")}</span>}
      {best && !best.isNew && (
        <span className="pill">{t("end.best", { score: formatScore(usual, best.score, t) })}</span>
      )}
      <Marks marks={match.record.marks} />
    </p>
  );
}
