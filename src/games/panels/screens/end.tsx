import "./end.css";
import type { ReactNode } from "react";
import { HistoryCard } from "../../../ui/history.tsx";
import type { TableProps } from "../../../ui/screens.ts";
import { storyOf } from "../../../ui/table.ts";
import { useText } from "../../../ui/wording.ts";
import type { Panels } from "../rules/index.ts";
import { Still } from "./art.tsx";

export function End({ table }: TableProps<Panels>): ReactNode {
  const t = useText();
  return (
    <div className="panels-end">
      {table.view.stacks.map((stack, seat) => (
        <figure key={seat} className="card">
          <figcaption className="caption clipped">{table.names[seat]}</figcaption>
          <Still stack={stack} label={t("gauge.board", { name: table.names[seat] })} />
        </figure>
      ))}
      <HistoryCard lines={storyOf(table)} names={table.names} />
    </div>
  );
}
