import "./end-screen.css";
import brokenShield from "game-icon:broken-shield";
import finishFlag from "game-icon:checkered-flag";
import film from "game-icon:film-strip";
import trophy from "game-icon:trophy-cup";
import { lazy, type ReactNode, Suspense, useEffect, useMemo, useRef } from "react";
import { Link } from "wouter";
import { challengeOf } from "../../catalog/daily.ts";
import type { Manifest } from "../../games/manifest.ts";
import type { Outcome } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { must } from "../../kernel/result.ts";
import type { Translate } from "../../kernel/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useText } from "../../ui/locale.ts";
import type { MatchClient } from "../../ui/match-client.ts";
import { playSound, SOUNDS } from "../../ui/sound.ts";
import { ReviewLink } from "../replay/review-link.tsx";
import { SaveButton } from "../saved/files/save-button.tsx";
import { useListing } from "../saved/use-saved-matches.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { usePart } from "../shell/lazy-module.ts";
import { Confetti } from "./confetti.tsx";
import { EndScores } from "./end-scores.tsx";
import { useModeScreens } from "./match-mode.ts";
import { type Mood, moodOf, wordOutcome } from "./outcome.ts";
import { StatsTable } from "./stats-table.tsx";

const DailyResult = lazy(() => import("../daily/daily-result.tsx"));

const EMBLEMS: Readonly<Record<Mood, string>> = {
  won: trophy,
  lost: brokenShield,
  even: finishFlag,
  watched: finishFlag,
};

/** A match that was given up ends with the entry that says by whom. */
function wordReason(outcome: Outcome, { mySeats, names }: MatchClient, match: Match, t: Translate): string {
  const { reason } = outcome;
  const [last] = match.entriesFrom(-1);
  if (!last || (reason !== "resigned" && reason !== "forfeited")) return t(`reason.${reason}`);
  if ("others" in last) return t("end.allLate");
  if (match.rules.cooperative && mySeats.length > 1) return t("end.teamGaveUp");
  return t(`end.${reason}.${mySeats.length === 1 && mySeats[0] === last.seat ? "you" : "other"}`, {
    name: names[last.seat],
  });
}

interface EndScreenProps {
  readonly game: Manifest;
  readonly client: MatchClient;
  readonly match: Match;
  /** It has just ended, so it is celebrated. */
  readonly fresh: boolean;
  readonly playAgain: (changes: object) => void;
  /** Takes the place of the first button, where others have a say. */
  readonly again?: ReactNode;
  /** The server holds the match, and this browser may not. */
  readonly online?: boolean;
}

export function EndScreen({ game, client, match, fresh, playAgain, again, online }: EndScreenProps): ReactNode {
  const t = useText();
  const screens = usePart(game.screens);
  const { headlineStat, UpNext, End } = useModeScreens(game, match);
  const saved = useListing()?.matches;
  const title = useRef<HTMLHeadingElement>(null);
  const { outcome, stats } = must(client.result);
  const { cooperative } = match.rules;
  const contested = !cooperative && client.players.length > 1;
  const mood = moodOf(outcome, client.mySeats, client.players.length);
  const challenge = useMemo(
    () => (match.header.marks.includes("loaded") ? undefined : challengeOf(match.header)),
    [match],
  );
  useEffect(() => {
    // The title, not a button: a key still held from the game must not start a rematch.
    title.current?.focus();
    if (fresh && mood !== "watched") playSound(mood === "won" ? SOUNDS.win : SOUNDS.lose);
  }, [fresh, mood]);
  return (
    <div className="end">
      {fresh && mood === "won" && <Confetti />}
      <section className={`card end-banner ${mood}`}>
        <span className="end-emblem">
          <Icon path={EMBLEMS[mood]} />
        </span>
        <div className="end-verdict">
          <h2 ref={title} tabIndex={-1}>
            {wordOutcome(outcome, { ...client, cooperative }, t)}
          </h2>
          {outcome.reason && <p className="soft">{wordReason(outcome, client, match, t)}</p>}
          <EndScores client={client} match={match} saved={saved} headline={headlineStat?.(match.options)} />
        </div>
        <div className="row">
          {again ?? (
            <Button primary={!challenge} onClick={() => playAgain({})}>
              {t(challenge ? "daily.freePlay" : contested ? "end.rematch" : "end.again")}
            </Button>
          )}
          <Link href={ADDRESS.setup(game.id)} className="button">
            {t("end.newSetup")}
          </Link>
          {screens.Review && <ReviewLink match={(online ? ADDRESS.online : ADDRESS.match)(game.id, match.header.id)} />}
          <Link href={(online ? ADDRESS.serverReplay : ADDRESS.replay)(game.id, match.header.id)} className="button">
            <Icon path={film} />
            <span>{t("replay.title")}</span>
          </Link>
          <Link href={ADDRESS.scores(game.id)} className="button">
            {t("scores.title")}
          </Link>
          <SaveButton match={match} />
        </div>
      </section>
      <Suspense>{challenge && <DailyResult challenge={challenge} match={match} saved={saved} />}</Suspense>
      {UpNext && <UpNext client={client} playAgain={playAgain} />}
      <div className="end-own">{End && <End client={client} playAgain={playAgain} />}</div>
      <section className="card end-figures">
        <StatsTable client={client} outcome={outcome} stats={stats} />
      </section>
    </div>
  );
}
