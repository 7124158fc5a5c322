import "./board.css";
import type { ReactNode } from "react";
import type { MatchProps } from "../../../ui/screens.ts";
import type { Naval } from "../rules/index.ts";
import { Battle } from "./battle.tsx";
import { Placement } from "./placement.tsx";

export function Board({ client }: MatchProps<Naval>): ReactNode {
  const { acting, view } = client;
  return acting !== undefined && !view.sides[acting]?.placed ? (
    <Placement key={`${client.matchId}/${acting}`} client={client} seat={acting} />
  ) : (
    <Battle client={client} />
  );
}
