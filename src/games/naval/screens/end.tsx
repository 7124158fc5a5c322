// Naval Battle's end screen: both fleets revealed, and the history.

import "./end.css";
import { type ReactNode, useState } from "react";
import type { HistoryLine } from "../../../kernel/narrator.ts";
import { HistoryCard } from "../../../ui/history.tsx";
import { useText } from "../../../ui/locale.ts";
import { historyOf } from "../../../ui/match-client.ts";
import type { MatchProps } from "../../../ui/screens.ts";
import type { Naval } from "../rules/index.ts";
import { HistoryHighlight } from "./sea/frames.tsx";
import { SeaGrid } from "./sea/sea-grid.tsx";
import { FleetStatus, fleetName } from "./sidebar/fleet-status.tsx";

export function End({ client }: MatchProps<Naval>): ReactNode {
  const t = useText();
  const [pointedLine, setPointedLine] = useState<HistoryLine>();
  return (
    <>
      <div className="naval-reveal">
        {[...client.view.sides.entries()]
          .filter(([, side]) => side.ships.length > 0)
          .map(([seat, side]) => (
            <section key={seat} className="naval-panel">
              <FleetStatus client={client} seat={seat} />
              <SeaGrid
                label={fleetName(client, seat, t)}
                grid={client.view.options}
                content={side}
                misty={client.you !== undefined && seat !== client.you}
              >
                <HistoryHighlight size={client.options.size} owner={seat} line={pointedLine} />
              </SeaGrid>
            </section>
          ))}
      </div>
      <HistoryCard lines={historyOf(client)} names={client.names} onPoint={setPointedLine} />
    </>
  );
}
