import { type ReactNode, useCallback } from "react";
import type { Match } from "../../kernel/match.ts";
import { must } from "../../kernel/result.ts";
import { formatScore, scoreOf } from "../../kernel/score.ts";
import { useText } from "../../ui/locale.ts";
import type { MatchClient } from "../../ui/match-client.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { Marks } from "../saved/match-title.tsx";
import { listMatches } from "../saved/storage/matches.ts";
import { scoreTablesOf } from "../scores/local-leaderboards.ts";

/** Whether it tops a table that has other matches in it. */
async function isNewBest({ rules, record: { id, game } }: Match): Promise<boolean> {
  const matches = (await listMatches()).matches.filter((match) => match.game === game);
  return scoreTablesOf(rules, matches).some(({ lines }) => {
    const ranked = lines.filter(({ rank }) => rank !== undefined);
    return ranked[0]?.match.id === id && ranked.some(({ match }) => match.id !== id);
  });
}

export function EndScores({
  client,
  match,
  headline,
}: {
  readonly client: MatchClient;
  readonly match: Match;
  readonly headline?: string;
}): ReactNode {
  const t = useText();
  const best = useLoaded(useCallback(() => isNewBest(match), [match]));
  const usual = match.rules.scoring(match.options, match.players.length);
  const scoring = { ...usual, stat: headline ?? usual.stat };
  const { names, mySeats } = client;
  const seats = match.rules.cooperative ? [mySeats[0] ?? 0] : [...names.keys()];
  return (
    <p className="row end-scores">
      {seats.map((seat) => {
        const score = scoreOf(scoring, must(client.result), seat);
        return (
          score !== undefined && (
            <span key={seat} className="pill">
              {seats.length > 1 && <span className="clipped">{names[seat]}</span>}{" "}
              <b>{formatScore(scoring, score, t)}</b>
            </span>
          )
        );
      })}
      {best && <span className="pill golden">{t("scores.newBest")}</span>}
      <Marks marks={match.record.marks} />
    </p>
  );
}
