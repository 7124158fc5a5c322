import bin from "game-icon:trash-can";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Rules } from "../../kernel/game.ts";
import { formatScore, scoreOf } from "../../kernel/score.ts";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { moodOf, wordOutcome } from "../match/outcome.ts";
import { scoringOf } from "../scores/local-leaderboards.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { companyOf, Marks, MatchTitle } from "./match-title.tsx";
import { ownSeats, type Summary } from "./storage/summary.ts";

const TONES = { won: "tone-good", lost: "tone-bad", even: "soft", watched: "soft" } as const;

interface MatchRowProps {
  readonly match: Summary;
  readonly rules: Rules;
  readonly onDelete: () => void;
}

function Standing({ match, rules }: Omit<MatchRowProps, "onDelete">): ReactNode {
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
      <b className={`clipped ${TONES[moodOf(result.outcome, own, players.length)]}`}>
        {wordOutcome(result.outcome, { ...companyOf(match, t), cooperative: rules.cooperative }, t)}
      </b>
      {scoring && <span>{scores.map((score) => formatScore(scoring, score, t)).join(" · ")}</span>}
    </>
  );
}

export function MatchRow({ match, rules, onDelete }: MatchRowProps): ReactNode {
  const t = useText();
  const { game, id, result } = match;
  return (
    <div className="card library-row">
      <MatchTitle match={match} />
      <p className="row library-standing">
        <Standing match={match} rules={rules} />
        {match.onlineSeat !== undefined && <small className="pill">{t("saved.online")}</small>}
        <Marks marks={match.marks} />
      </p>
      <div className="row library-ways">
        <Link href={ADDRESS.match(game, id)} className={result ? "button" : "button primary"}>
          {result ? t("end.figures") : t("saved.continue")}
        </Link>
        <Link href={ADDRESS.replay(game, id)} className="button">
          {t("replay.title")}
        </Link>
        <Button icon={bin} label={t("saved.delete")} onClick={onDelete} />
      </div>
    </div>
  );
}
