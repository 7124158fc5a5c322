import "./today-card.css";
import { type ReactNode, Suspense, useMemo } from "react";
import { Link } from "wouter";
import { games } from "../../catalog/games.ts";
import type { Manifest } from "../../games/manifest.ts";
import type { MatchResult } from "../../kernel/game.ts";
import { Icon, SIGNS } from "../../ui/icon.tsx";
import { useLocale, useText } from "../../ui/locale.ts";
import type { Summary } from "../saved/storage/summary.ts";
import { useListing } from "../saved/use-saved-matches.ts";
import { scoringOf } from "../scores/local-leaderboards.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { Scope } from "../shell/game-provider.tsx";
import { useGameTexts } from "../shell/language.ts";
import { usePart } from "../shell/lazy-module.ts";
import { firstTry, streakIn } from "./attempts.ts";
import { firstTryHere } from "./first-attempts.ts";
import { wordResult } from "./format-result.ts";
import { Streak } from "./streak.tsx";
import { TimeLeft } from "./time-left.tsx";
import { useToday } from "./use-today.ts";

interface RowProps {
  readonly game: Manifest;
  readonly tried: Summary | undefined;
  /** The first try was played here, though it may have been deleted since. */
  readonly spent: boolean;
}

/** It needs the game's rules and texts, which the home page loads for nothing else. */
function Score({
  game,
  tried,
  result,
}: {
  readonly game: Manifest;
  readonly tried: Summary;
  readonly result: MatchResult;
}): ReactNode {
  const t = useText();
  useGameTexts();
  const scoring = scoringOf(usePart(game.rules), tried);
  return scoring && wordResult(scoring, result, t);
}

function Row({ game, tried, spent }: RowProps): ReactNode {
  const t = useText();
  return (
    <Link href={ADDRESS.daily(game.id)}>
      <b className="clipped">{t("name")}</b>{" "}
      {tried?.result ? (
        <span className="today-done soft">
          <Suspense>
            <Score game={game} tried={tried} result={tried.result} />
          </Suspense>
          <Icon path={SIGNS.next} />
        </span>
      ) : (
        <span className={tried ? "button primary" : "button"}>
          {t(tried ? "saved.continue" : spent ? "daily.unranked" : "nav.play")}
        </span>
      )}
    </Link>
  );
}

/** The day's challenges and the player's streak, for the home page. */
export default function Today(): ReactNode {
  const { t, language } = useLocale();
  const day = useToday();
  const matches = useListing()?.matches;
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
            <Scope game={game}>
              <Row
                game={game}
                tried={matches && firstTry({ game, day, language }, matches)}
                spent={matches !== undefined && firstTryHere({ game, day, language }) !== undefined}
              />
            </Scope>
          </li>
        ))}
      </ul>
      <TimeLeft />
    </section>
  );
}
