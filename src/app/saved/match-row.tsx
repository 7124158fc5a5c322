// One row of the "My games" list: a saved match's title, result and buttons.

import bin from "game-icon:trash-can";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Rules } from "../../kernel/game.ts";
import { formatScore, scoreOf } from "../../kernel/score.ts";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { formatOutcome, personalResultOf } from "../match/outcome.ts";
import { scoringOf } from "../scores/local-leaderboards.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { Marks, MatchTitle, playerNamesOf } from "./match-title.tsx";
import { type MatchSummary, ownSeats } from "./storage/summary.ts";

const TONES = { won: "tone-good", lost: "tone-bad", even: "soft", watched: "soft" } as const;

interface MatchRowProps {
  readonly match: MatchSummary;
  readonly rules: Rules;
  readonly onDelete: () => void;
}

function ResultSummary({ match, rules }: Omit<MatchRowProps, "onDelete">): ReactNode {
  const t = useText();
  const { result, players } = match;
  if (!result) return <b className="tone-warm">{t("saved.status.open")}</b>;
  const own = ownSeats(match);
  const scoring = scoringOf(rules, match);
  const scores = scoring
    ? (rules.cooperative ? [own[0] ?? 0] : own).flatMap((seat) => scoreOf(scoring, result, seat) ?? [])
    : [];
  return (
    <>
      <b className={`wraps ${TONES[personalResultOf(result.outcome, own, players.length)]}`}>
        {formatOutcome(result.outcome, { ...playerNamesOf(match, t), cooperative: rules.cooperative }, t)}
      </b>
      {scoring && <span>{scores.map((score) => formatScore(scoring, score, t)).join(" · ")}</span>}
    </>
  );
}

export function MatchRow({ match, rules, onDelete }: MatchRowProps): ReactNode {
  const t = useText();
  const { game, id, result } = match;
  return (
    <div className="card saved-row">
      <MatchTitle match={match} />
      <p className="row saved-result">
        <ResultSummary match={match} rules={rules} />
        {match.onlineSeat !== undefined && <small className="pill">{t("saved.online")}</small>}
        <Marks marks={match.marks} />
      </p>
      <div className="row saved-actions">
        <Link href={ADDRESS.match(game, id)} className={result ? "button" : "button primary"}>
          {result ? t("end.summary") : t("saved.continue")}
        </Link>
        <Link href={ADDRESS.replay(game, id)} className="button">
          {t("replay.title")}
        </Link>
        <Button icon={bin} label={t("saved.delete")} onClick={onDelete} />
      </div>
    </div>
  );
}
