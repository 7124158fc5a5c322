// The end screen's card for a daily challenge: the expert bot's result, a text to share, and the day's leaderboard.

import "./daily-result.css";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { DailyChallenge } from "../../catalog/daily.ts";
import { dayBefore } from "../../kernel/calendar.ts";
import type { MatchResult, Scoring } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { must } from "../../kernel/result.ts";
import { compareScores, scoreOf } from "../../kernel/score.ts";
import { typedEntries } from "../../kernel/typed-entries.ts";
import { Button } from "../../ui/button.tsx";
import { useLocale } from "../../ui/locale.ts";
import { useBotResult } from "../match/use-bot-result.ts";
import { api, useServer } from "../online/server.ts";
import type { MatchSummary } from "../saved/storage/summary.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { formatDay } from "../shell/format-date.ts";
import { PRODUCT_NAME } from "../shell/page.tsx";
import { ShareBox } from "../shell/share-box.tsx";
import { firstAttempt, streakIn } from "./attempts.ts";
import { DailyLeaderboard } from "./daily-leaderboard.tsx";
import { localFirstAttemptId } from "./first-attempts.ts";
import { formatResult } from "./format-result.ts";
import { startAttempt } from "./start-attempt.ts";
import { Streak } from "./streak.tsx";
import { TimeLeft } from "./time-left.tsx";
import { useToday } from "./use-today.ts";

function compareWithExpert(
  scoring: Scoring,
  own: MatchResult,
  expert: MatchResult,
): "ahead" | "level" | "behind" | "neither" {
  const [mine, theirs] = [own, expert].map((result) => scoreOf(scoring, result, 0));
  if (mine === theirs) return mine === undefined ? "neither" : "level";
  return mine !== undefined && (theirs === undefined || compareScores(scoring, mine, theirs) < 0) ? "ahead" : "behind";
}

/** Renders nothing until the saved matches have been read. */
export default function DailyResult({
  challenge,
  match,
  saved,
}: {
  readonly challenge: DailyChallenge;
  readonly match: Match;
  /** All the saved matches, once they have been read. */
  readonly saved: readonly MatchSummary[] | undefined;
}): ReactNode {
  const { t, language } = useLocale();
  const today = useToday();
  const online = useServer()?.online;
  const expert = useBotResult(match, challenge.game.botLevels.at(-1));
  if (!saved) return null;

  const { id, marks } = match.header;
  const first = firstAttempt(challenge, saved);
  const counts = first?.id === id;
  const result = must(match.result);
  const scoring = match.rules.scoring(match.options, match.players.length);
  const streak = streakIn(saved, today);
  const day = formatDay(challenge.day, language);
  const own = formatResult(scoring, result, t);
  const unrankedReasons = {
    retry: !counts,
    helped: marks.length > 0,
    unscored: scoreOf(scoring, result, 0) === undefined,
    closed: challenge.day < dayBefore(today),
    // Another browser has another token, so the server would take its player for someone else.
    elsewhere: first?.restored && localFirstAttemptId(challenge) !== id,
  };
  const unrankedReason = typedEntries(unrankedReasons).find(([, applies]) => applies)?.[0];
  const shared = [
    `${PRODUCT_NAME} · ${t("name")} · ${day}`,
    [
      own,
      ...marks.map((mark) => t(`mark.${mark}`)),
      expert && t("daily.expertDid", { result: formatResult(scoring, expert, t) }),
    ]
      .filter(Boolean)
      .join(" · "),
    ...(streak > 1 ? [t("daily.inARow", { count: streak })] : []),
    `${api.site}#${ADDRESS.daily(challenge.game.id)}`,
  ];
  return (
    <section className="card daily-result" aria-label={t("daily.of", { day })}>
      <div className="stack">
        <div className="spread">
          <h2 className="caption">{t("daily.of", { day })}</h2>
          <Streak days={streak} />
        </div>
        <dl>
          <div>
            <dt className="soft">{t("player.you")}</dt>
            <dd>{own}</dd>
          </div>
          <div>
            <dt className="soft">{t("player.bot.expert")}</dt>
            <dd>
              {expert ? formatResult(scoring, expert, t) : t(expert === null ? "daily.noExpert" : "daily.playing")}
            </dd>
          </div>
        </dl>
        <p role="status">
          {expert && t(`daily.${compareWithExpert(scoring, result, expert)}`)}{" "}
          {!counts && first?.result && t("daily.firstCounts", { result: formatResult(scoring, first.result, t) })}
        </p>
        <div className="row">
          <Link href={ADDRESS.home} className="button primary">
            {t("daily.others")}
          </Link>
          {challenge.day === today && (
            <Button onClick={() => startAttempt(match.rules, challenge, true)}>{t("daily.again")}</Button>
          )}
        </div>
        <TimeLeft />
      </div>
      <div className="stack">
        <h2 className="caption">{t("daily.share")}</h2>
        <ShareBox label={t("daily.share")} text={shared.join("\n")} />
      </div>
      {online && (
        <DailyLeaderboard challenge={challenge} match={match} scoring={scoring} unrankedReason={unrankedReason} />
      )}
    </section>
  );
}
