// The screen shown when a match is over, local or online: the outcome, what to do next, and the stats.

import "./end-screen.css";
import film from "game-icon:film-strip";
import { lazy, type ReactNode, Suspense, useEffect, useMemo, useRef } from "react";
import { Link } from "wouter";
import { dailyChallengeOf } from "../../catalog/daily.ts";
import type { Manifest } from "../../games/manifest.ts";
import type { Outcome } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { endedEarly } from "../../kernel/outcome.ts";
import type { Player } from "../../kernel/player.ts";
import { must } from "../../kernel/result.ts";
import type { Translate } from "../../kernel/translate.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { Button } from "../../ui/button.tsx";
import { nameSeats } from "../../ui/characters/character.ts";
import { anchorOf } from "../../ui/effects/effects-layer.ts";
import { Icon } from "../../ui/icon.tsx";
import { useLocale } from "../../ui/locale.ts";
import type { MatchClient } from "../../ui/match-client.ts";
import { StepButtons, StepStars, useStepResult } from "../ladder/step-result.tsx";
import { ReviewLink } from "../replay/review-link.tsx";
import { SaveButton } from "../saved/files/save-button.tsx";
import { useSavedMatches } from "../saved/use-saved-matches.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { announceResult } from "./announce-result.ts";
import { EndRemark } from "./end-remark.tsx";
import { EndScores } from "./end-scores.tsx";
import { KeyStats } from "./key-stats.tsx";
import { useModeScreens } from "./match-mode.ts";
import { withNextOpponents } from "./next-opponent.ts";
import { formatOutcome, personalResultOf } from "./outcome.ts";
import { Par } from "./par.tsx";
import { ResultEmblem } from "./result-emblem.tsx";
import { StatsTable } from "./stats-table.tsx";

const DailyResult = lazy(() => import("../daily/daily-result.tsx"));

/** Says why the match ended. If it was given up, its last entry says by whom. */
function formatReason(outcome: Outcome, { mySeats, names }: MatchClient, match: Match, t: Translate): string {
  const { reason } = outcome;
  const [last] = match.entriesFrom(-1);
  if (!last || (reason !== "resigned" && reason !== "forfeited")) return t(uncheckedKey(`reason.${reason}`));
  if ("others" in last) return t("end.allLate");
  if (match.players[last.seat]?.program) return t("end.programStopped", { name: names[last.seat] });
  if (match.rules.cooperative && mySeats.length > 1) return t("end.teamGaveUp");
  return t(`end.${reason}.${mySeats.length === 1 && mySeats[0] === last.seat ? "you" : "other"}`, {
    name: names[last.seat],
  });
}

interface EndScreenProps {
  readonly game: Manifest;
  readonly client: MatchClient;
  readonly match: Match;
  /** The match ended while this page was open, so the result gets its sound and confetti. */
  readonly justEnded: boolean;
  readonly playAgain: (changes: object) => void;
  /** Starts the same match against other bots. */
  readonly playWith?: (players: readonly Player[]) => void;
  /** Replaces the "Play again" button online, where the other players must agree. */
  readonly playAgainButton?: ReactNode;
  /** Says why the match ended, where the server knows more than the record does. */
  readonly reason?: string;
  /** More about the result, under its title. */
  readonly children?: ReactNode;
  /** The server holds the match, and this browser may not. */
  readonly online?: boolean;
}

export function EndScreen({
  game,
  client,
  match,
  justEnded,
  playAgain,
  playWith,
  playAgainButton,
  online,
  reason,
  children,
}: EndScreenProps): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  const screens = useLazyModule(game.screens);
  const { headlineStat, keyStats = [], UpNext, End } = useModeScreens(game, match);
  const saved = useSavedMatches()?.matches;
  const title = useRef<HTMLHeadingElement>(null);
  const emblem = useRef<HTMLDivElement>(null);
  const { outcome, stats } = must(client.result);
  const { cooperative } = match.rules;
  const contested = !cooperative && client.players.length > 1;
  const stepResult = useStepResult(game, match, online);
  const personalResult = stepResult?.personalResult ?? personalResultOf(outcome, client.mySeats, client.players.length);
  const challenge = useMemo(
    () => (match.header.marks.includes("loaded") ? undefined : dailyChallengeOf(match.header)),
    [match],
  );
  useEffect(() => {
    // The focus goes to the title and not to a button, so that a key still held from the game starts no rematch.
    title.current?.focus();
    if (justEnded) announceResult(personalResult, anchorOf(emblem.current));
  }, [justEnded, personalResult]);
  const nextPlayers =
    contested && !challenge && !stepResult
      ? withNextOpponents(client.players, game.botLevels, personalResult)
      : undefined;
  const suggestsStronger = playWith && nextPlayers && personalResult === "won";
  const nextSeat = nextPlayers?.findIndex(({ bot }) => bot) ?? 0;
  return (
    <div className="end">
      <section className={`card end-banner ${personalResult}`}>
        <ResultEmblem
          ref={emblem}
          result={personalResult === "even" && endedEarly(outcome) ? "lost" : personalResult}
        />
        <div className="end-outcome">
          <h2 ref={title} tabIndex={-1}>
            {stepResult?.personalResult
              ? t(`ladder.result.${stepResult.personalResult}`)
              : formatOutcome(outcome, { ...client, cooperative }, t)}
          </h2>
          {outcome.reason && <p className="soft">{reason ?? formatReason(outcome, client, match, t)}</p>}
          <EndScores client={client} match={match} saved={saved} headline={headlineStat?.(match.options)} />
          {children}
          {!UpNext && <EndRemark client={client} world={screens.world} />}
        </div>
        {stepResult && <StepStars {...stepResult} />}
        <div className="end-next">
          {/* A daily challenge has a card of its own for the comparison. */}
          {!challenge && <Par game={game} match={match} mySeats={client.mySeats} />}
          {!stepResult && <KeyStats client={client} statNames={keyStats} cooperative={cooperative} />}
          <div className="button-row">
            {stepResult ? (
              <StepButtons {...stepResult} game={game} match={match} />
            ) : (
              (playAgainButton ?? (
                <Button
                  primary={!challenge && !suggestsStronger && !UpNext}
                  className="large"
                  onClick={() => playAgain({})}
                >
                  {t(challenge ? "daily.freePlay" : contested ? "end.rematch" : "end.again")}
                </Button>
              ))
            )}
            {playWith && nextPlayers && (
              <Button primary={suggestsStronger} className="large" onClick={() => playWith(nextPlayers)}>
                {t(suggestsStronger ? "end.stronger" : "end.weaker", {
                  name: nameSeats(nextPlayers, locale)[nextSeat],
                })}
              </Button>
            )}
          </div>
        </div>
        <div className="row end-links">
          <Link href={ADDRESS.game(game.id)} className="button">
            {t("nav.modes")}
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
      <div className="end-game">{End && <End client={client} playAgain={playAgain} />}</div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table */}
      <section className="card end-stats" tabIndex={0} aria-label={t("end.summary")}>
        <StatsTable client={client} outcome={outcome} stats={stats} />
      </section>
    </div>
  );
}
