import "./end.css";
import type { ReactNode } from "react";
import { HistoryCard } from "../../../ui/history.tsx";
import type { TableProps } from "../../../ui/screens.ts";
import { storyOf } from "../../../ui/table.ts";
import { useText } from "../../../ui/wording.ts";
import type { ChainShot } from "../rules/index.ts";
import { Still } from "./tiles.tsx";

export function End({ table }: TableProps<ChainShot>): ReactNode {
  const t = useText();
  const { position } = table.view;
  // Only the corner where tiles are left.
  const side = Math.max(4, position.length, ...position.map(({ length }) => length));
  return (
    <div className="chainshot-end">
      {position.length > 0 && (
        <section className="card stack">
          <h2 className="caption">{t("stats.left")}</h2>
          <Still game={{ position, width: side, height: side }} label={t("board")} />
        </section>
      )}
      <HistoryCard lines={storyOf(table)} names={table.names} />
    </div>
  );
}
