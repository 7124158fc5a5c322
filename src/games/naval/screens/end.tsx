import { type ReactNode, useState } from "react";
import type { StoryLine } from "../../../kernel/story.ts";
import { HistoryCard } from "../../../ui/history.tsx";
import type { TableProps } from "../../../ui/screens.ts";
import { storyOf } from "../../../ui/table.ts";
import { useText } from "../../../ui/wording.ts";
import type { Naval } from "../rules/index.ts";
import { FleetGauge, fleetName } from "./fleet-gauge.tsx";
import { Lit, Sea } from "./sea.tsx";

export function End({ table }: TableProps<Naval>): ReactNode {
  const t = useText();
  const [lit, setLit] = useState<StoryLine>();
  return (
    <>
      <div className="naval-reveal">
        {[...table.view.sides.entries()]
          .filter(([, side]) => side.ships.length > 0)
          .map(([seat, side]) => (
            <section key={seat} className="card">
              <FleetGauge table={table} seat={seat} />
              <Sea label={fleetName(table, seat, t)} chart={table.view.options} content={side}>
                <Lit size={table.options.size} owner={seat} line={lit} />
              </Sea>
            </section>
          ))}
      </div>
      <HistoryCard lines={storyOf(table)} names={table.names} onPoint={setLit} />
    </>
  );
}
