// The home page's card of today's challenges, with a row for each game and the player's streak.

import "./today-card.css";
import { type ReactNode, Suspense, useMemo } from "react";
import { Link } from "wouter";
import { games } from "../../catalog/games.ts";
import type { Manifest } from "../../games/manifest.ts";
import { dictionaryFor } from "../../kernel/dictionary.ts";
import type { MatchResult } from "../../kernel/game.ts";
import { Icon, UI_ICONS } from "../../ui/icon.tsx";
import { useLocale, useText } from "../../ui/locale.ts";
import type { MatchSummary } from "../saved/storage/summary.ts";
import { useSavedMatches } from "../saved/use-saved-matches.ts";
import { scoringOf } from "../scores/local-leaderboards.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { GameProvider } from "../shell/game-provider.tsx";
import { useAllTexts } from "../shell/language.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { firstAttempt, streakIn } from "./attempts.ts";
import { localFirstAttemptId } from "./first-attempts.ts";
import { formatResult } from "./format-result.ts";
import { Streak } from "./streak.tsx";
import { TimeLeft } from "./time-left.tsx";
import { useToday } from "./use-today.ts";

interface RowProps {
  readonly game: Manifest;
  readonly attempt: MatchSummary | undefined;
  /** The first attempt was played in this browser, though it may have been deleted since. */
  readonly attemptUsed: boolean;
}

/**
 * An attempt's score. It is a separate component because it suspends on the game's rules and texts, which the home page
 * does not otherwise load.
 */
function Score({
  game,
  attempt,
  result,
}: {
  readonly game: Manifest;
  readonly attempt: MatchSummary;
  readonly result: MatchResult;
}): ReactNode {
  const t = useText();
  useAllTexts();
  const scoring = scoringOf(useLazyModule(game.rules), attempt);
  return scoring && formatResult(scoring, result, t);
}

function Row({ game, attempt, attemptUsed }: RowProps): ReactNode {
  const t = useText();
  return (
    <Link href={ADDRESS.daily(game.id)}>
      <b className="wraps">{t("name")}</b>{" "}
      {attempt?.result ? (
        <span className="today-done soft">
          <Suspense>
            <Score game={game} attempt={attempt} result={attempt.result} />
          </Suspense>
          <Icon path={UI_ICONS.next} />
        </span>
      ) : (
        <span className={attempt ? "button primary" : "button"}>
          {t(attempt ? "saved.continue" : attemptUsed ? "daily.unranked" : "nav.play")}
        </span>
      )}
    </Link>
  );
}

/** The rows offer "Play" until the saved matches have been read. */
export default function TodayCard(): ReactNode {
  const { t, language } = useLocale();
  const dictionary = dictionaryFor(language);
  const day = useToday();
  const matches = useSavedMatches()?.matches;
  const streak = useMemo(() => matches && streakIn(matches, day), [matches, day]);
  return (
    <section className="card today" aria-label={t("daily.today")}>
      <div className="spread">
        <h2>{t("daily.today")}</h2>
        {streak !== undefined && <Streak days={streak} />}
      </div>
      <p className="soft">{t("daily.about")}</p>
      <ul>
        {games.map((game) => (
          <li key={game.id}>
            <GameProvider game={game}>
              <Row
                game={game}
                attempt={matches && firstAttempt({ game, day, language: dictionary }, matches)}
                attemptUsed={
                  matches !== undefined && localFirstAttemptId({ game, day, language: dictionary }) !== undefined
                }
              />
            </GameProvider>
          </li>
        ))}
      </ul>
      <TimeLeft />
    </section>
  );
}
