// Shows an event's teams: one team's emblem, and their ranking.

import waves from "game-icon:big-wave";
import comets from "game-icon:comet-spark";
import flames from "game-icon:flame";
import moons from "game-icon:moon";
import stars from "game-icon:round-star";
import suns from "game-icon:sun";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Team } from "../../protocol/event-names.ts";
import type { EventOverview } from "../../protocol/event-responses.ts";
import { Icon } from "../../ui/icon.tsx";
import { useLocale, useText } from "../../ui/locale.ts";

const EMBLEMS: Readonly<Record<Team, string>> = { suns, moons, stars, comets, waves, flames };

export function TeamEmblem({ team }: { readonly team: Team | undefined }): ReactNode {
  const t = useText();
  return (
    team && (
      <span className="team-emblem" role="img" aria-label={t(`eventNames.teams.${team}`)}>
        <Icon path={EMBLEMS[team]} />
      </span>
    )
  );
}

export function TeamPill({
  team,
  leads,
  children,
}: {
  readonly team: Team;
  readonly leads?: boolean;
  readonly children?: ReactNode;
}): ReactNode {
  const t = useText();
  return (
    <span className={clsx("pill team-pill", leads && "golden")}>
      <Icon path={EMBLEMS[team]} /> {t(`eventNames.teams.${team}`)} {children}
    </span>
  );
}

export function TeamRanking({ teams }: Pick<EventOverview, "teams">): ReactNode {
  const { t, formatNumber } = useLocale();
  return (
    teams.some(({ points }) => points > 0) && (
      <ol className="team-ranking" aria-label={t("events.teams")}>
        {teams.map(({ team, rank, points }) => (
          <li key={team}>
            <TeamPill team={team} leads={rank === 1}>
              <b>{formatNumber(points)}</b>
            </TeamPill>
          </li>
        ))}
      </ol>
    )
  );
}
