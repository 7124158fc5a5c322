// The big screen after a round: its highlights, beside the standings or, after the last round, the podium.

import type { ReactNode } from "react";
import type { PublicEvent, Round } from "../../../protocol/event-responses.ts";
import { useLocale } from "../../../ui/locale.ts";
import { formatRound } from "../format.ts";
import { TeamRanking } from "../teams.tsx";
import { Highlights } from "./highlights.tsx";
import { Podium } from "./podium.tsx";
import { Ranking } from "./ranking.tsx";

export function ResultsView({ event, round }: { readonly event: PublicEvent; readonly round: Round }): ReactNode {
  const locale = useLocale();
  const { t, formatNumber } = locale;
  const isOver = event.status === "over";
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
        <h2>{t(isOver ? "events.lastRound" : "events.roundNumber", { round: event.round })}</h2>
        <Highlights event={event} round={round} />
      </section>
      <section className={isOver ? "screen-column final" : "screen-column"}>
        <h2>{t(isOver ? "events.podium" : "events.overall")}</h2>
        {isOver ? <Podium standings={event.standings} /> : <Ranking lines={lines} />}
        <TeamRanking teams={event.teams} />
        {!isOver && next && (
          <div className="screen-sentences">
            <p>{t("events.nextIs", { round: formatRound(next, locale) })}</p>
          </div>
        )}
      </section>
    </>
  );
}
