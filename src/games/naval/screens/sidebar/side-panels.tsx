// The panels beside or above the large grid. The stylesheet shows as many of them as there is room for.

import "./side-panels.css";
import { type ReactNode, useMemo } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import type { HistoryLine } from "../../../../kernel/narrator.ts";
import { History } from "../../../../ui/history.tsx";
import { eventsOf, historyOf } from "../../../../ui/match-client.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import { opponentOf } from "../../rules/battle.ts";
import type { Naval } from "../../rules/index.ts";
import { useClientAfterImpact } from "../effects/use-client-after-impact.ts";
import { FleetStatus } from "./fleet-status.tsx";
import { OpponentCard } from "./opponent-card.tsx";
import { ShotCount } from "./shot-count.tsx";
import { TrapNotice } from "./trap-notice.tsx";

interface SidePanelsProps extends MatchProps<Naval> {
  /** The seat whose side the screen takes. */
  readonly near: Seat;
  readonly onPoint: (line: HistoryLine | undefined) => void;
  /** The small grid. */
  readonly children: ReactNode;
}

export function SidePanels({ client: latest, near, onPoint, children }: SidePanelsProps): ReactNode {
  const client = useClientAfterImpact(latest);
  const history = useMemo(() => historyOf(client), [client]);
  const log = <History lines={history} names={client.names} onPoint={onPoint} />;
  if (client.options.mode === "practice")
    return (
      <div className="naval-side">
        <div className="naval-practice-panels">
          <ShotCount attacks={eventsOf(client).filter((event) => event.type === "attack")} />
          <section className="naval-panel naval-roster">
            <FleetStatus client={client} seat={opponentOf(near)} />
          </section>
          <section className="naval-panel naval-log">{log}</section>
        </div>
      </div>
    );
  return (
    <div className="naval-side">
      <div className="naval-panels">
        <OpponentCard client={client} seat={opponentOf(near)} history={history} />
        <div className="fit naval-small">{children}</div>
        <section className="naval-panel naval-log">
          <FleetStatus client={client} seat={near} />
          {log}
        </section>
        <TrapNotice client={latest} seat={near} />
      </div>
    </div>
  );
}
