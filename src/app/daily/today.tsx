import "./today.css";
import { type ReactNode, Suspense, useMemo } from "react";
import { Link } from "wouter";
import { games } from "../../catalog/games.ts";
import type { Manifest } from "../../games/manifest.ts";
import type { MatchResult } from "../../kernel/game.ts";
import { Icon, SIGNS } from "../../ui/icon.tsx";
import { useLocale, useText } from "../../ui/locale.ts";
import { ADDRESS } from "../addresses.ts";
import { useGameTexts } from "../language.ts";
import { scoringOf } from "../library/score-tables.ts";
import { useListing } from "../library/use-listing.ts";
import { Scope } from "../scope.tsx";
import type { Summary } from "../storage/summary.ts";
import { usePart } from "../use-part.ts";
import { firstTryHere } from "./first-tries.ts";
import { Streak } from "./streak.tsx";
import { TimeLeft } from "./time-left.tsx";
import { firstTry, streakIn } from "./tries.ts";
import { useToday } from "./use-today.ts";
import { wordResult } from "./wording.ts";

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
          {t(tried ? "library.continue" : spent ? "daily.unranked" : "nav.play")}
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
