// What a player sees of an event while they have no match: who they are, their place, and what comes next.

import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { EARLY_ENDS } from "../../../kernel/outcome.ts";
import type { TextKey } from "../../../kernel/translate.ts";
import type { MyPlace, Standing } from "../../../protocol/event-responses.ts";
import { useLocale } from "../../../ui/locale.ts";
import { COMMON_SOUNDS } from "../../../ui/sound/common-sounds.ts";
import { playSound } from "../../../ui/sound/play-sound.ts";
import { ADDRESS } from "../../shell/addresses.ts";
import { Avatar } from "../avatar.tsx";
import { formatGoal, formatRank, formatRound, formatScore, hasScored } from "../format.ts";
import { RoundClock } from "../round-clock.tsx";
import { TeamPill, TeamRanking } from "../teams.tsx";

interface PlaceCardProps {
  readonly place: MyPlace;
  readonly standing: Standing;
  /** When `place` came, by `performance.now`. */
  readonly time: number;
  /** Why the player's last match ended, if this page saw it. */
  readonly reason?: string;
}

type Situation = "lobby" | "paused" | "raced" | "pairing" | "won" | "lost" | "drawn" | "between" | "over";

function situationOf({ event: { status, clock, round, rounds }, lastMatch }: MyPlace): Situation {
  if (status !== "playing") return status;
  if (clock?.paused) return "paused";
  if (rounds[round - 1]?.kind === "race") return "raced";
  return lastMatch && lastMatch.result !== "none" ? lastMatch.result : "pairing";
}

interface RankTileProps {
  readonly label: TextKey;
  /** Undefined for someone who has scored nothing, whose rank would only be a tie for last. */
  readonly rank: number | undefined;
  readonly about: readonly (string | false)[];
}

function RankTile({ label, rank, about }: RankTileProps): ReactNode {
  const locale = useLocale();
  return (
    <p className="rank-tile">
      <span className="caption">{locale.t(label)}</span>
      <b>{rank ? formatRank(rank, locale) : "–"}</b>
      {about.map((line) => line && <span key={line}>{line}</span>)}
    </p>
  );
}

export function PlaceCard({ place, standing, time, reason }: PlaceCardProps): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  const { event, roundResult } = place;
  const { status, round, rounds, playerCount } = event;
  const situation = situationOf(place);
  const [current, next] = [rounds[round - 1], status === "lobby" || status === "between" ? rounds[round] : undefined];
  const isRaceOn = status === "playing" && current?.kind === "race";
  const hasWon = situation === "won" || (situation === "over" && standing.rank <= 3 && standing.points > 0);
  useEffect(() => {
    if (hasWon) playSound(COMMON_SOUNDS.win);
  }, [hasWon]);
  return (
    <>
      <div className="own-identity">
        <Avatar number={standing.number} />
        <b className="wraps">{standing.name}</b>
        {standing.team && <TeamPill team={standing.team} />}
      </div>
      <div role="status">
        <h2>{t(`events.situation.${situation}.title`, { round })}</h2>
        {reason === EARLY_ENDS.forfeit && (situation === "won" || situation === "lost") && (
          <p>{t(`events.timedOut.${situation}`)}</p>
        )}
        {reason === EARLY_ENDS.resign && situation === "won" && <p>{t("events.opponentGaveUp")}</p>}
        <p className="soft">{t(`events.situation.${situation}.about`)}</p>
      </div>
      <RoundClock asBar clock={event.clock} time={time} />
      {round > 0 && (
        <div className="rank-tiles">
          {current && roundResult && (
            <RankTile
              label="events.thisRound"
              rank={hasScored(roundResult) ? roundResult.rank : undefined}
              about={[
                current.kind === "race" && t("events.score", { score: formatScore(current, roundResult, locale) }),
                !isRaceOn && t("events.pointsWon", { count: roundResult.points }),
              ]}
            />
          )}
          {status !== "playing" && (
            <RankTile
              label="events.overall"
              rank={standing.points > 0 ? standing.rank : undefined}
              about={[t("events.outOf", { count: playerCount }), t("events.points", { count: standing.points })]}
            />
          )}
        </div>
      )}
      <TeamRanking teams={event.teams} />
      {next && (
        <p className="next-round">
          <span className="caption">{t("events.nextRound")}</span>
          <b>{formatRound(next, locale)}</b>
          <span>{formatGoal(next, locale)}</span>
        </p>
      )}
      {status === "over" && (
        <div className="row">
          {current && place.lastMatch && (
            <Link href={ADDRESS.serverReplay(current.game, place.lastMatch.id)} className="button">
              {t("events.replayLast")}
            </Link>
          )}
          <Link href={ADDRESS.home} className="button primary">
            {t("nav.home")}
          </Link>
        </div>
      )}
    </>
  );
}
