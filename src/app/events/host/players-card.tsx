// The host's list of all the players, each of whom opens a dialog.

import { type ReactNode, useState } from "react";
import type { PlayerResults, PublicEvent } from "../../../protocol/event-responses.ts";
import { FieldGroup } from "../../../ui/fields.tsx";
import { Icon, UI_ICONS } from "../../../ui/icon.tsx";
import { useLocale } from "../../../ui/locale.ts";
import { Avatar } from "../avatar.tsx";
import { formatScore } from "../format.ts";
import { TeamEmblem, TeamRanking } from "../teams.tsx";
import { PlayerDialog } from "./player-dialog.tsx";

interface PlayersCardProps {
  readonly id: string;
  readonly event: PublicEvent;
  readonly results: readonly PlayerResults[];
}

export function PlayersCard({ id, event, results }: PlayersCardProps): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  const { standings, status } = event;
  const [chosen, choose] = useState<number>();
  const resultsOf = (number: number): PlayerResults | undefined => results.find((one) => one.number === number);
  const player = standings.find(({ number }) => number === chosen);
  const hasPoints = standings.some(({ points }) => points > 0);
  const round = event.rounds[event.round - 1];
  const raceScoreOf = (number: number): string | undefined => {
    const result = event.ranking.find((one) => one.number === number);
    return status === "playing" && round?.kind === "race" && result
      ? t("events.score", { score: formatScore(round, result, locale) })
      : undefined;
  };
  return (
    <FieldGroup title={t("setup.players")} aside={<span className="pill">{standings.length}</span>}>
      <TeamRanking teams={event.teams} />
      <p className="soft">{t(standings.length > 0 ? "events.playersAbout" : "events.nobodyYet")}</p>
      <ol className="host-players">
        {standings.map(({ number, rank, name, team, points }) => (
          <li key={number}>
            <button type="button" onClick={() => choose(number)}>
              {hasPoints && <span className="soft">{rank}</span>}
              <Avatar number={number} />
              <b className="wraps">
                {name} <small className="soft">{raceScoreOf(number)}</small>{" "}
                {status !== "over" && resultsOf(number)?.present === false && (
                  <small className="tone-warm">{t("events.away")}</small>
                )}
              </b>
              <TeamEmblem team={team} />
              {hasPoints && <b>{points}</b>}
              <Icon path={UI_ICONS.next} />
            </button>
          </li>
        ))}
      </ol>
      {player && (
        <PlayerDialog
          id={id}
          event={event}
          player={player}
          results={resultsOf(player.number)?.rounds ?? []}
          onClose={() => choose(undefined)}
        />
      )}
    </FieldGroup>
  );
}
