// The big screen after a round: its highlights, beside the standings or, after the last round, the podium.

import type { ReactNode } from "react";
import type { PublicEvent, Round } from "../../../protocol/event-responses.ts";
import { useLocale, useText } from "../../../ui/locale.ts";
import { formatRound, hasScored } from "../format.ts";
import { TeamRanking } from "../teams.tsx";
import { Highlights } from "./highlights.tsx";
import { Podium } from "./podium.tsx";
import { Ranking } from "./ranking.tsx";

interface ViewProps {
  readonly event: PublicEvent;
  readonly round: Round;
}

export function ResultsView({ event, round }: ViewProps): ReactNode {
  const locale = useLocale();
  const { t, formatNumber } = locale;
  const next = event.rounds[event.round];
  const lines = event.standings.map((standing) => ({
    ...standing,
    score: formatNumber(standing.points),
    isBlank: standing.points === 0,
    gain: event.round > 1 ? event.ranking.find(({ number }) => number === standing.number)?.points : undefined,
  }));
  return (
    <>
      <section className="screen-column">
        <h2>{t("events.roundNumber", { round: event.round })}</h2>
        <Highlights event={event} round={round} />
      </section>
      <section className="screen-column">
        <h2>{t("events.standings")}</h2>
        <Ranking lines={lines} hasTeams={event.teams.length > 0} />
        <TeamRanking teams={event.teams} />
        <p className="screen-sentences">{next && t("events.nextIs", { round: formatRound(next, locale) })}</p>
      </section>
    </>
  );
}

export function FinalView({ event, round }: ViewProps): ReactNode {
  const t = useText();
  const hasPoints = event.standings.some(({ points }) => points > 0);
  const bestTeams = event.teams.flatMap(({ team, rank }) =>
    rank === 1 && hasPoints ? t(`eventNames.teams.${team}`) : [],
  );
  return (
    <>
      <section className="screen-column final">
        <h2>
          {bestTeams.length === 1
            ? t("events.teamWins", { team: bestTeams[0] })
            : t(hasPoints ? "events.podium" : "events.situation.over.about")}
        </h2>
        <Podium standings={event.standings} />
        <TeamRanking teams={event.teams} />
      </section>
      {event.ranking.some(hasScored) && (
        <section className="screen-column last-round">
          <h2>{t("events.lastRound")}</h2>
          <Highlights event={event} round={round} />
        </section>
      )}
    </>
  );
}
