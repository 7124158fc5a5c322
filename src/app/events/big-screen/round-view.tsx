// The big screen during a round: the deal or the game's picture, the clock, and the ranking as it moves.

import type { ReactNode } from "react";
import { uncheckedKey } from "../../../kernel/translate.ts";
import type { PublicEvent, Round } from "../../../protocol/event-responses.ts";
import { useLocale } from "../../../ui/locale.ts";
import { GamePicture } from "../../shell/game-picture.tsx";
import { formatGoal, formatRound, formatScore, hasScored } from "../format.ts";
import { RoundClock } from "../round-clock.tsx";
import { useRoundWorld } from "../round-world.ts";
import { TeamRanking } from "../teams.tsx";
import { Ranking } from "./ranking.tsx";

interface RoundViewProps {
  readonly event: PublicEvent;
  readonly round: Round;
  /** When `event` came, by `performance.now`. */
  readonly time: number;
}

export function RoundView({ event, round, time }: RoundViewProps): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  const { game, screens } = useRoundWorld(round);
  const { summary, clock, playing, playerCount } = event;
  const lines = event.ranking.map((result) => ({
    ...result,
    score: formatScore(round, result, locale),
    isBlank: !hasScored(result),
  }));
  const sentences = summary?.lines.map(({ key, params }) => t(uncheckedKey(key), params)) ?? [];
  const deal = summary?.deal;
  return (
    <>
      <section className="screen-column">
        {screens.Deal && deal !== undefined ? (
          <div className="screen-deal">
            <screens.Deal deal={deal} />
          </div>
        ) : (
          <div className="card round-poster">
            <GamePicture game={game} />
            <h2>{clock?.paused ? t("match.paused") : formatRound(round, locale)}</h2>
            <p>{formatGoal(round, locale)}</p>
          </div>
        )}
        <RoundClock asBar clock={clock} time={time} />
      </section>
      <section className="screen-column">
        <Ranking lines={lines} hasTeams={event.teams.length > 0} />
        <TeamRanking teams={event.teams} />
        <div className="screen-sentences">
          {(sentences.length > 0 ? sentences : [t("events.playingCount", { count: playing, all: playerCount })]).map(
            (text) => (
              <p key={text}>{text}</p>
            ),
          )}
        </div>
      </section>
    </>
  );
}
