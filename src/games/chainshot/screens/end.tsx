// Chain Shot's end screen: the gems that were left, and the history.

import "./end.css";
import type { ReactNode } from "react";
import { HistoryCard } from "../../../ui/history.tsx";
import { useText } from "../../../ui/locale.ts";
import { historyOf } from "../../../ui/match-client.ts";
import type { MatchProps } from "../../../ui/screens.ts";
import type { ChainShot } from "../rules/index.ts";
import { StaticBoard } from "./art/gem-case.tsx";

export function End({ client }: MatchProps<ChainShot>): ReactNode {
  const t = useText();
  const { position, moves } = client.view;
  // Show only the corner of the board where gems are left.
  const side = Math.max(4, position.length, ...position.map(({ length }) => length));
  return (
    <div className="chainshot-end">
      {position.length > 0 && (
        <section className="card stack">
          <h2 className="caption">{t("stats.left")}</h2>
          <StaticBoard state={{ position, moves, width: side, height: side }} label={t("board")} />
        </section>
      )}
      <HistoryCard lines={historyOf(client)} names={client.names} />
    </div>
  );
}
