// Naval Battle's match screen: shows the placement screen until the player's fleet is placed, then the battle.

import "./board.css";
import type { ReactNode } from "react";
import type { MatchProps } from "../../../ui/screens.ts";
import type { Naval } from "../rules/index.ts";
import { BattleScreen } from "./battle.tsx";
import { PlacementScreen } from "./placement.tsx";

export function Board({ client }: MatchProps<Naval>): ReactNode {
  const { acting, view } = client;
  return acting !== undefined && !view.sides[acting]?.placed ? (
    <PlacementScreen key={`${client.matchId}/${acting}`} client={client} seat={acting} />
  ) : (
    <BattleScreen client={client} />
  );
}
