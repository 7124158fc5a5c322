import { type ReactNode, useState } from "react";
import type { HistoryLine } from "../../../kernel/narrator.ts";
import { HistoryCard } from "../../../ui/history.tsx";
import { useText } from "../../../ui/locale.ts";
import { historyOf } from "../../../ui/match-client.ts";
import type { MatchProps } from "../../../ui/screens.ts";
import type { Naval } from "../rules/index.ts";
import { FleetGauge, fleetName } from "./fleet-gauge.tsx";
import { Lit, Sea } from "./sea.tsx";

export function End({ client }: MatchProps<Naval>): ReactNode {
  const t = useText();
  const [lit, setLit] = useState<HistoryLine>();
  return (
    <>
      <div className="naval-reveal">
        {[...client.view.sides.entries()]
          .filter(([, side]) => side.ships.length > 0)
          .map(([seat, side]) => (
            <section key={seat} className="card">
              <FleetGauge client={client} seat={seat} />
              <Sea label={fleetName(client, seat, t)} chart={client.view.options} content={side}>
                <Lit size={client.options.size} owner={seat} line={lit} />
              </Sea>
            </section>
          ))}
      </div>
      <HistoryCard lines={historyOf(client)} names={client.names} onPoint={setLit} />
    </>
  );
}
