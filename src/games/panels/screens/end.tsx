// SameGame's part of the end screen: each player's final board, and the match's history.

import "./end.css";
import type { ReactNode } from "react";
import { HistoryCard } from "../../../ui/history.tsx";
import { useText } from "../../../ui/locale.ts";
import { historyOf } from "../../../ui/match-client.ts";
import type { MatchProps } from "../../../ui/screens.ts";
import type { Panels } from "../rules/index.ts";
import { StaticStack } from "./art.tsx";

export function End({ client }: MatchProps<Panels>): ReactNode {
  const t = useText();
  return (
    <div className="panels-end">
      {client.view.stacks.map((stack, seat) => (
        <figure key={seat} className="card">
          <figcaption className="caption wraps">{client.names[seat]}</figcaption>
          <StaticStack stack={stack} label={t("hud.board", { name: client.names[seat] })} />
        </figure>
      ))}
      <HistoryCard lines={historyOf(client)} names={client.names} />
    </div>
  );
}
